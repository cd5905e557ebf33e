import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trouble } from "../api/trouble.ts";
import { Countdown, useServerNow } from "../components/Countdown.tsx";
import { RealDice, RollButton } from "./Dice.tsx";
import type { LiveGame } from "./live-game.ts";
import { options } from "./options.ts";
import type { Playback } from "./playback.ts";
import { hintFor, nameOf } from "./words.ts";

const AWAY_MS = 30_000;

/** The die, and the line that says what has happened and what to do. */
export function Turn({ table, trouble }: { table: Playback; trouble: Trouble }) {
  const { live, status, canRoll } = table;
  const { deadline, dice, status: gameStatus, moveCount } = live.game.value;
  const odds = canRoll && options.hints.value && table.odds.value;
  const roll = (faces?: number[]) => trouble.attempt(() => table.roll(faces));
  const isManual = dice.mode === "manual";
  return (
    <div class="turn panel">
      {!isManual && <RollButton table={table} onRoll={() => roll()} />}
      <div class={isManual ? "across" : ""}>
        <p id="status" role="status">
          {status.happened} <strong>{status.next}</strong>
        </p>
        {deadline && <Countdown deadline={deadline} />}
      </div>
      {isManual && live.mySeats.length > 0 && gameStatus === "active" && (
        <RealDice rules={live.variant.rules} isReady={canRoll} onThrow={roll} />
      )}
      {table.question.value && <Guesses {...table.question.value} />}
      <p id="hint" class="across" aria-live="polite">
        {odds &&
          odds.moveCount === moveCount &&
          hintFor(odds, live.variant.board, table.positions.value[table.seat ?? 0] ?? 0)}
      </p>
    </div>
  );
}

function Guesses({ choices, answer }: { choices: number[]; answer(guess: number): void }) {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const [before, box] = [document.activeElement, group.current];
    // Not the first choice, which a second press of Enter on the die would then pick.
    box?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: "nearest" });
    return () => {
      if (before instanceof HTMLElement && box?.contains(document.activeElement))
        before.focus({ preventScroll: true });
    };
  }, []);
  return (
    <fieldset
      id="guesses"
      class="across evenly"
      aria-label="Which square?"
      tabIndex={-1}
      ref={group}
    >
      {choices.map((square) => (
        <button key={square} type="button" onClick={() => answer(square)}>
          {square}
        </button>
      ))}
    </fieldset>
  );
}

/** With no timer, a closed tab looks just like a slow friend. */
export function AwayNotice({ live, trouble }: { live: LiveGame; trouble: Trouble }) {
  const { currentSeat: seat, deadline, updatedAt, dice } = live.game.value;
  const isLate = useServerNow() - Date.parse(updatedAt) > AWAY_MS;
  if (!isLate || seat === null || deadline || live.plays(seat) || !live.session.value.token)
    return null;
  const name = nameOf(live, seat);
  const canStepIn = live.session.value.isHost && dice.mode !== "manual";
  return (
    <div class="notice column">
      <p>
        {name} seems to be away.{!canStepIn && " You can wait, or leave the game."}
      </p>
      {canStepIn && (
        <button type="button" onClick={() => trouble.attempt(() => live.handToComputer(seat))}>
          Play on without {name}
        </button>
      )}
    </div>
  );
}
