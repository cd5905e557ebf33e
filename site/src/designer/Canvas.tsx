import { useRef, useState } from "preact/hooks";
import { CELL, cornerOf, extentOf } from "../../../api/drawing/geometry.ts";
import { Board } from "../components/Board.tsx";
import { t } from "../language.ts";
import { isLadder } from "./draft.ts";
import type { Editor } from "./editor.ts";

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const percentOf = (part: number, whole: number) => `${((part / whole) * 100).toFixed(3)}%`;

/** A button over each square of the picture. They are one tab stop, and the arrows move within it. */
export function Canvas({ editor }: { editor: Editor }) {
  const draft = editor.draft.value;
  const board = editor.board.value;
  const faults = editor.faults.value;
  const chosen = editor.chosen.value;
  const [focused, setFocused] = useState(1);
  const grid = useRef<HTMLFieldSetElement>(null);
  const { width, height } = extentOf(board);
  const squares = Array.from({ length: board.size + 1 }, (_, square) => ({
    square,
    ...cornerOf(board, square),
  }));
  const atFault = new Set(faults.flatMap((fault) => fault.squares ?? []));

  function onKey(event: KeyboardEvent, here: { x: number; y: number }) {
    if (event.key === "Escape" && chosen !== undefined) return editor.choose(chosen);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const next = squares.findIndex(
      ({ x, y }) => x === here.x + arrow[0] * CELL && y === here.y + arrow[1] * CELL,
    );
    grid.current?.querySelectorAll("button")[next]?.focus();
  }

  function labelOf(square: number): string {
    const jump = draft.jumps.find(({ from }) => from === square);
    const { text, effect } = draft.squares.find((special) => special.square === square) ?? {};
    const parts = [
      jump &&
        t(isLadder(jump) ? "designer.square.ladder" : "designer.square.snake", { to: jump.to }),
      effect && t(`picture.effect.${effect}`),
      text,
      atFault.has(square) && t("designer.square.atFault"),
    ];
    const name = t("designer.square.name", { square });
    return [name, ...parts.filter(Boolean)].join(", ");
  }

  return (
    <div class="canvas" style={{ "--aspect": width / height, "--cell": percentOf(CELL, width) }}>
      <Board board={board} title={draft.name || t("designer.yourBoard")} style={editor.style} />
      <fieldset id="squares" aria-label={t("designer.board")} ref={grid}>
        {squares.map(({ square, x, y }) => (
          <button
            key={square}
            type="button"
            data-square={square}
            class={atFault.has(square) ? "at-fault" : undefined}
            style={{ left: percentOf(x, width), top: percentOf(y, height) }}
            aria-label={labelOf(square)}
            aria-pressed={square === chosen}
            tabIndex={square === Math.min(focused, board.size) ? 0 : -1}
            onFocus={() => setFocused(square)}
            onClick={() => editor.choose(square)}
            onKeyDown={(event) => onKey(event, { x, y })}
          />
        ))}
      </fieldset>
    </div>
  );
}
