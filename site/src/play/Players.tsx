import { useState } from "preact/hooks";
import { pawnsInteract } from "../../../api/engine/rules.ts";
import { colorName, MAX_PLAYERS } from "../../../api/engine/seats.ts";
import { colorIn } from "../../../api/languages/narration.ts";
import { PawnIcon } from "../components/Board.tsx";
import { Switch } from "../components/fields.tsx";
import { t } from "../language.ts";
import { Chances, HeadStartMenu } from "./HeadStart.tsx";
import type { LiveGame } from "./live-game.ts";
import type { Lobby } from "./lobby.ts";
import { entrantOf } from "./roster.ts";
import { namesToShow } from "./words.ts";

const COUNTS = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2);

interface Props {
  lobby: Lobby;
  live: LiveGame;
}

/** How many play on this device, and who they are. */
export function Players({ lobby, live }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const current = live.game.value.players.length;
  const { isHost } = live.session.value;
  return (
    <section class="panel players">
      <h2 id="how-many">{t("play.players.heading")}</h2>
      <fieldset class="evenly" aria-labelledby="how-many">
        {COUNTS.map((players) => (
          <button
            key={players}
            type="button"
            aria-label={t("play.players.count", { count: players })}
            aria-pressed={players === current}
            onClick={() => players !== current && lobby.changeSetup({ players })}
          >
            {players}
          </button>
        ))}
      </fieldset>
      {isHost ? (
        <details onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
          <summary>{t("play.players.details")}</summary>
          {isOpen && <Entrants lobby={lobby} live={live} />}
        </details>
      ) : (
        live.mySeats.map((seat) => <NameField key={seat} lobby={lobby} live={live} seat={seat} />)
      )}
    </section>
  );
}

function Entrants({ lobby, live }: Props) {
  const { roster, setup } = lobby;
  const { variant } = live;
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
            value={headStart}
            onChange={(headStart, wantedChance) => roster.change(seat, { headStart, wantedChance })}
          />
        </fieldset>
      ))}
      {pawnsInteract(variant.rules, setup.players) && setup.players > 2 && (
        <p class="quiet">{t("reason.no-exact-odds")}</p>
      )}
      {entrants.some(({ headStart }) => headStart) && (
        <Chances variant={variant} squares={squares} names={namesToShow(names)} />
      )}
      {roster.differsFrom(live) && (
        <button type="button" class="primary" onClick={() => lobby.newGame()}>
          {t("play.players.start")}
        </button>
      )}
    </div>
  );
}

function NameField({
  lobby,
  live,
  seat,
  isComputer,
}: Props & { seat: number; isComputer?: boolean }) {
  const place = entrantOf(live, seat);
  const color = colorIn(t, seat);
  return (
    <div class="name-field">
      <PawnIcon seat={seat} />
      <input
        aria-label={t("play.players.nameLabel", { color })}
        placeholder={isComputer ? color : t("play.players.namePlaceholder", { color })}
        maxLength={40}
        autocomplete="off"
        value={isComputer ? "" : lobby.roster.entrants.value[place]?.name}
        onInput={({ currentTarget }) => lobby.typeName(place, currentTarget.value)}
      />
    </div>
  );
}
