import { pawnsInteract } from "../../../api/engine/rules.ts";
import { colorName } from "../../../api/engine/seats.ts";
import { colorIn } from "../../../api/languages/narration.ts";
import { Button } from "../components/Button.tsx";
import { Switch } from "../components/fields.tsx";
import { t } from "../language.ts";
import { Chances, HeadStartMenu } from "./HeadStart.tsx";
import type { LiveGame } from "./live-game.ts";
import type { Lobby } from "./lobby.ts";
import { NameField } from "./NameField.tsx";
import { namesToShow } from "./words.ts";

/** Names, computers and head starts, for the next game on this device. */
export function Entrants({ lobby, live }: { lobby: Lobby; live: LiveGame }) {
  const { roster, setup } = lobby;
  const { variant } = live;
  const hasQuiz = live.game.value.quiz !== null;
  const entrants = roster.entrants.value.slice(0, setup.players);
  const squares = entrants.map(({ headStart }) => headStart ?? variant.rules.start);
  const isPerson = (seat: number) => setup.hasRealDice || !entrants[seat]?.isComputer;
  const names = entrants.map(({ name }, seat) => (isPerson(seat) ? name.trim() : ""));
  return (
    <div class="column">
      {entrants.map(({ isComputer, headStart }, seat) => (
        <fieldset key={colorName(seat)} class="entrant" aria-label={colorIn(t, seat)}>
          <NameField lobby={lobby} live={live} seat={seat} isComputer={!isPerson(seat)} />
          {seat > 0 && !setup.hasRealDice && (
            <Switch
              label={t("play.players.computer")}
              value={isComputer}
              onChange={(isOn) => roster.change(seat, { isComputer: isOn })}
            />
          )}
          <HeadStartMenu
            label={t("play.headStart.label", { color: colorIn(t, seat) })}
            variant={variant}
            players={setup.players}
            seat={seat}
            hasQuiz={hasQuiz}
            value={headStart}
            onChange={(headStart, wantedChance) => roster.change(seat, { headStart, wantedChance })}
          />
        </fieldset>
      ))}
      {pawnsInteract(variant.rules, setup.players) && setup.players > 2 && (
        <p class="quiet">{t("reason.no-exact-odds")}</p>
      )}
      {!hasQuiz && entrants.some(({ headStart }) => headStart) && (
        <Chances variant={variant} squares={squares} names={namesToShow(names)} />
      )}
      {roster.differsFrom(live) && (
        <Button class="primary" onClick={() => lobby.newGame()}>
          {t("play.players.start")}
        </Button>
      )}
    </div>
  );
}
