import type { Trouble } from "../api/trouble.ts";
import type { Game } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { confirm } from "../components/Confirm.tsx";
import { useServerNow } from "../components/Countdown.tsx";
import { t } from "../language.ts";
import type { GameTable } from "./game-table.ts";
import { nameOf } from "./words.ts";

/** As long as the server makes a table wait, and a little more for the clocks. */
const AWAY_MS = 32_000;

/** Nobody waits for a player who missed their last turn. */
export const isOverdue = ({ updatedAt, players, currentSeat }: Game, now: number) =>
  Boolean(players[currentSeat ?? -1]?.timeouts) || now - Date.parse(updatedAt) > AWAY_MS;

/** A closed tab looks just like a slow friend. Nobody chooses anything, so others can roll for it. */
export function AwayNotice({ table, trouble }: { table: GameTable; trouble: Trouble }) {
  const { live } = table;
  const game = live.game.value;
  const { currentSeat: seat, dice } = game;
  const { token, isHost } = live.session.value;
  const now = useServerNow();
  if (!table.isWaitingForOther || seat === null || !token) return null;
  if (!isOverdue(game, now)) return null;

  const name = nameOf(live, seat);
  const isManual = dice.mode === "manual";
  const roll = () => (isManual ? table.standIn() : trouble.attempt(() => table.rollForAbsent()));
  const playOn = async () => {
    const question = t("play.away.playOnQuestion", { name });
    if (await confirm({ question, yes: t("play.away.playOn", { name }) }))
      await live.handToComputer(seat);
  };
  return (
    <div class="notice column">
      <p>{t(isManual && !isHost ? "play.away.hostEnters" : "play.away.notice", { name })}</p>
      {(!isManual || isHost) && (
        <Button class="primary" onClick={roll}>
          {t(game.question && !isManual ? "play.away.skip" : "play.away.roll", { name })}
        </Button>
      )}
      {isHost && !isManual && (
        <Button onClick={() => trouble.attempt(playOn)}>{t("play.away.playOn", { name })}</Button>
      )}
    </div>
  );
}
