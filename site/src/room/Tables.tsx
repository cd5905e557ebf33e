import { useState } from "preact/hooks";
import { colorName } from "../../../api/engine/seats.ts";
import type { Game, Player } from "../api/types.ts";
import { useServerNow } from "../components/Countdown.tsx";
import { isOverdue } from "../play/Away.tsx";
import { isolated } from "../play/words.ts";
import { allOf } from "../views/format.ts";
import { byTable, type LiveRoom, tableName } from "./live-room.ts";
import type { Seating } from "./seating.ts";

export const ENDED = { active: "", finished: "Finished", abandoned: "Stopped" };

export const playerName = (live: LiveRoom, { memberId, name }: Player) =>
  live.names.value.get(memberId ?? "") ?? isolated(name);

/** For the host, once a table has waited a while for one player. */
export function RollForThem({ live, game }: { live: LiveRoom; game: Game }) {
  const now = useServerNow();
  const player = game.players[game.currentSeat ?? -1];
  const mayRoll = live.pass.value.host && !live.room.value?.paused && game.dice.mode !== "manual";
  if (!player || !mayRoll || !isOverdue(game, now)) return null;
  return (
    <button
      type="button"
      class="primary"
      onClick={() => live.trouble.attempt(() => live.rollForAbsent(game))}
    >
      Roll for {playerName(live, player)}
    </button>
  );
}

function TableList({ live, seating, games }: { live: LiveRoom; seating: Seating; games: Game[] }) {
  const isHost = live.pass.value.host !== undefined;
  const hasGone = ({ memberId, name, seat }: Player) =>
    memberId !== null && !live.names.value.has(memberId) && name !== colorName(seat);
  return (
    <ul class="entries" id="tables">
      {games.map((game) => (
        <li key={game.id}>
          <span>
            <b>
              {tableName(game)} <small>{ENDED[game.status]}</small>
            </b>
            <span class="quiet">
              {allOf(game.players.map((player) => playerName(live, player)))}
            </span>
          </span>
          <RollForThem live={live} game={game} />
          {isHost &&
            game.players.filter(hasGone).map(({ memberId, name }) => (
              <button
                key={memberId}
                type="button"
                onClick={() => live.trouble.attempt(() => live.remove(memberId ?? "", true))}
              >
                Erase {isolated(name)}
              </button>
            ))}
          <button
            type="button"
            aria-label={`Watch ${tableName(game)}`}
            onClick={() => seating.showTable(game.id)}
          >
            Watch
          </button>
        </li>
      ))}
    </ul>
  );
}

export function HostTables({ live, seating }: { live: LiveRoom; seating: Seating }) {
  if (live.tables.value.length === 0) return null;
  return (
    <section class="panel">
      <h2>Tables</h2>
      <TableList live={live} seating={seating} games={live.tables.value} />
    </section>
  );
}

/** A member's stream leaves out other tables, so they are asked for when wanted. */
export function WatchTables({ live, seating }: { live: LiveRoom; seating: Seating }) {
  const [games, setGames] = useState<Game[]>();
  const look = () =>
    live.trouble.attempt(async () =>
      setGames((await live.calls.activeGames()).games.sort(byTable)),
    );
  return (
    <details class="panel" onToggle={({ currentTarget }) => currentTarget.open && look()}>
      <summary>Watch a table</summary>
      {games?.length === 0 && <p class="quiet">Nobody is playing just now.</p>}
      {games && <TableList live={live} seating={seating} games={games} />}
    </details>
  );
}
