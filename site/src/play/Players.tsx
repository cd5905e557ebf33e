import { MAX_PLAYERS } from "../../../api/engine/seats.ts";
import { Button } from "../components/Button.tsx";
import { OnDemand } from "../components/OnDemand.tsx";
import { t } from "../language.ts";
import { lazy } from "../lazy.tsx";
import type { LiveGame } from "./live-game.ts";
import type { Lobby } from "./lobby.ts";
import { NameField } from "./NameField.tsx";

const COUNTS = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2);

const Entrants = lazy(async () => (await import("./Entrants.tsx")).Entrants);

interface Props {
  lobby: Lobby;
  live: LiveGame;
}

/** How many play on this device, and who they are. */
export function Players({ lobby, live }: Props) {
  const current = live.game.value.players.length;
  const { isHost } = live.session.value;
  return (
    <section class="panel players">
      <h2 id="how-many">{t("play.players.heading")}</h2>
      <fieldset class="evenly" aria-labelledby="how-many">
        {COUNTS.map((players) => (
          <Button
            key={players}
            aria-label={t("play.players.count", { count: players })}
            aria-pressed={players === current}
            onClick={() => players !== current && lobby.changeSetup({ players })}
          >
            {players}
          </Button>
        ))}
      </fieldset>
      {isHost ? (
        <OnDemand summary={t("play.players.details")}>
          <Entrants lobby={lobby} live={live} />
        </OnDemand>
      ) : (
        live.mySeats.map((seat) => <NameField key={seat} lobby={lobby} live={live} seat={seat} />)
      )}
    </section>
  );
}
