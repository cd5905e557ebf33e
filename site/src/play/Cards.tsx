import { PawnIcon } from "../components/Board.tsx";
import type { Playback } from "./playback.ts";
import { nameOf } from "./words.ts";

/** What is written where pawns have stopped. It is no dialog: the game goes on beneath it. */
export function Cards({ table }: { table: Playback }) {
  const cards = table.cards.value;
  const isHigh = (cards[0]?.square ?? 0) > table.live.variant.board.size / 2;
  function dismiss() {
    table.cards.value = [];
    document.querySelector<HTMLElement>(".turn button")?.focus({ preventScroll: true });
  }
  return (
    <div class={isHigh ? "cards low" : "cards"} aria-live="polite">
      {cards.length > 0 && (
        <div class="panel">
          <div>
            {cards.map(({ seat, square, text }) => (
              <p key={`${seat} ${square}`}>
                <PawnIcon seat={seat} /> {nameOf(table.live, seat)}, on {square}{" "}
                <b dir="auto">{text}</b>
              </p>
            ))}
          </div>
          <button type="button" class="primary" onClick={dismiss}>
            OK
          </button>
        </div>
      )}
    </div>
  );
}
