import { useState } from "preact/hooks";
import { MAX_PLAYERS } from "../../../api/engine/seats.ts";
import { t } from "../language.ts";
import { useLazy } from "../use-lazy.ts";
import type { LiveGame } from "./live-game.ts";
import type { Lobby } from "./lobby.ts";
import { NameField } from "./NameField.tsx";

const COUNTS = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => index + 2);

interface Props {
  lobby: Lobby;
  live: LiveGame;
}

/** How many play on this device, and who they are. */
export function Players({ lobby, live }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const Entrants = useLazy(() => import("./Entrants.tsx"), isOpen)?.Entrants;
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
          {isOpen && Entrants && <Entrants lobby={lobby} live={live} />}
        </details>
      ) : (
        live.mySeats.map((seat) => <NameField key={seat} lobby={lobby} live={live} seat={seat} />)
      )}
    </section>
  );
}
