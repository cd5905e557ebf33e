import { CELL, cornerOf, extentOf } from "../../../api/drawing/geometry.ts";
import type { Board, Fault, Span } from "../api/types.ts";
import { onButton, region, render } from "../dom.ts";
import { squareName } from "../views/format.ts";
import { html } from "../views/markup.ts";
import { isLadder } from "./draft.ts";

const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const percentOf = (part: number, whole: number) => `${((part / whole) * 100).toFixed(3)}%`;
const kindOf = (jump: Span) => (isLadder(jump) ? "ladder" : "snake");

/** A button over each square of the picture. They are one tab stop, and the arrows move within it. */
export function createGrid(edits: { add(jump: Span): void; removeFrom(square: number): void }) {
  const squares = region("squares");
  let board: Board = { size: 0, columns: 0, ladders: [], snakes: [], squares: [] };
  /** All of the draft's, including any that cannot be drawn. */
  let jumps: Span[] = [];
  let faults: Fault[] = [];
  let chosen: number | undefined;
  let focused = 1;

  const buttons = () => [...squares.querySelectorAll("button")];
  const jumpFrom = (square: number) => jumps.find(({ from }) => from === square);
  const say = (text: string) => render(region("grid-news"), text);

  function layOut(): void {
    const { width, height } = extentOf(board);
    squares.style.setProperty("--cell", percentOf(CELL, width));
    squares.parentElement?.style.setProperty("--aspect", String(width / height));
    const markup = Array.from({ length: board.size + 1 }, (_, square) => {
      const { x, y } = cornerOf(board, square);
      return html`<button type="button" data-square="${square}" style="left:${percentOf(x, width)};top:${percentOf(y, height)}"></button>`;
    });
    render(squares, html`${markup}`);
  }

  function mark(): void {
    const atFault = new Set(faults.flatMap((fault) => fault.squares ?? []));
    for (const [square, button] of buttons().entries()) {
      const jump = jumpFrom(square);
      button.ariaLabel = [
        square === 0 ? "The start" : `Square ${square}`,
        jump && `${kindOf(jump)} to ${squareName(jump.to)}`,
        atFault.has(square) && "at fault",
      ]
        .filter(Boolean)
        .join(", ");
      button.ariaPressed = String(square === chosen);
      button.tabIndex = square === Math.min(focused, board.size) ? 0 : -1;
      button.classList.toggle("at-fault", atFault.has(square));
    }
    render(region("callout"), callout(board, faults));
  }

  function choose(square: number): void {
    const from = chosen;
    const existing = jumpFrom(square);
    chosen = undefined;
    focused = square;
    if (from === square) say("Cancelled.");
    else if (from !== undefined) {
      const jump = { from, to: square };
      edits.add(jump);
      say(`Added a ${kindOf(jump)} from ${from} to ${squareName(square)}.`);
    } else if (existing) {
      edits.removeFrom(square);
      say(`Removed the ${kindOf(existing)} from ${square} to ${squareName(existing.to)}.`);
    } else if (square === 0 || square === board.size) say("A jump can end here, but not begin.");
    else {
      chosen = square;
      say(`Where does ${square} lead? Choose it again to cancel.`);
    }
    mark();
  }

  onButton(squares, "square", choose);
  squares.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && chosen !== undefined) return choose(chosen);
    const arrow = ARROWS[event.key];
    if (!arrow || !(event.target instanceof HTMLElement)) return;
    event.preventDefault();
    const here = cornerOf(board, Number(event.target.dataset.square));
    const next = buttons().findIndex((_, square) => {
      const { x, y } = cornerOf(board, square);
      return x === here.x + arrow[0] * CELL && y === here.y + arrow[1] * CELL;
    });
    if (next < 0) return;
    focused = next;
    mark();
    buttons()[next]?.focus();
  });

  return {
    show(drawn: Board, allJumps: Span[]): void {
      board = drawn;
      jumps = allJumps;
      say("");
      if (chosen !== undefined && chosen >= board.size) chosen = undefined;
      layOut();
      mark();
    },
    showFaults(next: Fault[]): void {
      faults = next;
      mark();
    },
  };
}

/** The first refusal that names a square, beside the last square that it names. */
function callout(board: Board, faults: Fault[]) {
  const isDrawn = (square: number) => square >= 0 && square <= board.size;
  const fault = faults.find(({ squares }) => squares?.some(isDrawn));
  const square = fault?.squares?.findLast(isDrawn);
  if (!fault || square === undefined) return "";
  const { width, height } = extentOf(board);
  const { x, y } = cornerOf(board, square);
  const across = percentOf(x + CELL / 2, width);
  const edge =
    y < height / 2
      ? `top:${percentOf(y + CELL, height)}`
      : `bottom:${percentOf(height - y, height)}`;
  return html`<p class="trouble" style="left:${across};translate:-${across};${edge}">${fault.detail}</p>`;
}
