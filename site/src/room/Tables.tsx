import { colorIn } from "../../../api/languages/narration.ts";
import { whileAwaited } from "../api/trouble.ts";
import type { Game, Player } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Button } from "../components/Button.tsx";
import { useServerNow } from "../components/Countdown.tsx";
import { t } from "../language.ts";
import { isOverdue } from "../play/Away.tsx";
import { isolated } from "../play/words.ts";
import type { LiveRoom } from "./live-room.ts";
import type { Seating } from "./seating.ts";
import { byTable, tableName } from "./table-names.ts";

export function endInWords({ status }: Game): string {
  if (status === "active") return "";
  return status === "finished" ? t("room.finished") : t("room.stopped");
}

/** A member goes by their name in the room. A seat with no name of its own goes by its colour. */
export function playerName(live: LiveRoom, player: Player): string {
  const inRoom = live.names.value.get(player.memberId ?? "");
  if (inRoom !== undefined) return inRoom;
  return player.unnamed ? colorIn(t, player.seat) : isolated(player.name);
}

/** For the host, once a table has waited a while for one player. */
export function RollForThem({ live, game }: { live: LiveRoom; game: Game }) {
  const now = useServerNow();
  const player = game.players[game.currentSeat ?? -1];
  const mayRoll = live.pass.value.host && !live.room.value?.paused && game.dice.mode !== "manual";
  if (!player || !mayRoll || !isOverdue(game, now)) return null;
  return (
    <Button class="primary" onClick={() => live.trouble.attempt(() => live.rollForAbsent(game))}>
      {t(game.question ? "play.away.skip" : "room.rollFor", { name: playerName(live, player) })}
    </Button>
  );
}

function TableList({ live, seating, games }: { live: LiveRoom; seating: Seating; games: Game[] }) {
  return (
    <ul class="entries" id="tables">
      {games.map((game) => (
        <li key={game.id}>
          <span>
            <b>
              {tableName(game)} <small>{endInWords(game)}</small>
            </b>
            <span class="quiet">
              {t.allOf(game.players.map((player) => playerName(live, player)))}
            </span>
          </span>
          <RollForThem live={live} game={game} />
          <Button
            aria-label={
              game.table === null
                ? t("room.watchUnnumbered")
                : t("room.watchNumbered", { number: game.table })
            }
            onClick={() => seating.showTable(game.id)}
          >
            {t("room.watch")}
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function HostTables({ live, seating }: { live: LiveRoom; seating: Seating }) {
  if (live.tables.value.length === 0) return null;
  return (
    <section class="panel">
      <h2>{t("room.tables")}</h2>
      <TableList live={live} seating={seating} games={live.tables.value} />
    </section>
  );
}

/** A member's stream leaves out other tables, so they are asked for when wanted. */
export function WatchTables({ live, seating }: { live: LiveRoom; seating: Seating }) {
  const { answer, error } = useAnswer("tables", live.calls.activeGames);
  if (!answer) return <p class="quiet">{whileAwaited(error)}</p>;
  if (answer.games.length === 0) return <p class="quiet">{t("room.nobodyPlaying")}</p>;
  return <TableList live={live} seating={seating} games={answer.games.sort(byTable)} />;
}
