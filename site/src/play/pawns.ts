import { anchorOf, type Point } from "../../../api/drawing/geometry.ts";
import { spineOf } from "../../../api/drawing/jumps.ts";
import { type Place, pawnSvg, placesOf } from "../../../api/drawing/pawns.ts";
import type { Board, Move } from "../api/types.ts";
import { element, sleep } from "../dom.ts";

const HOP_MS = 300;
const LONGEST_WALK_MS = 4000;
const JUMP_MS = 900;
const HOP_HEIGHT = 34;
/** Large enough to follow on a phone. */
const MOVING_SCALE = 1.25;

const COUNT_BUBBLE =
  '<g class="count" transform="translate(0 -56)"><circle r="25"/><text y="12" text-anchor="middle"></text></g>';

const transformAt = ({ x, y, scale = MOVING_SCALE }: Point & Partial<Place>) =>
  `translate(${x}px, ${y}px) scale(${scale})`;

/** The pawns on a board's picture. */
export class Pawns {
  readonly #pawns: SVGGElement[];

  constructor(
    private readonly picture: SVGSVGElement,
    private readonly board: Board,
    readonly positions: number[],
  ) {
    this.#pawns = positions.map((_, seat) => {
      const markup = `<g class="pawn" data-seat="${seat}">${pawnSvg(seat)}${COUNT_BUBBLE}</g>`;
      picture.insertAdjacentHTML("beforeend", markup);
      return element(`.pawn[data-seat="${seat}"]`, SVGGElement, picture);
    });
    this.#settle();
  }

  async move({ seat, from, path, jumps, to, outcome }: Move, animated: boolean): Promise<void> {
    const pawn = this.#pawns[seat];
    if (pawn && animated) {
      // The last one drawn is on top.
      this.picture.append(pawn);
      await this.#walk(pawn, from, path);
      for (const jump of jumps) {
        const ends = [jump.from, jump.to].map((square) => anchorOf(this.board, square));
        await travel(pawn, jump.type === "snake" ? spineOf(this.board, jump) : ends, JUMP_MS);
      }
      if (outcome === "penalty" && to !== from)
        await travel(pawn, [anchorOf(this.board, from), anchorOf(this.board, to)], JUMP_MS);
    }
    this.positions[seat] = to;
    this.#settle();
  }

  async #walk(pawn: SVGGElement, from: number, path: number[]): Promise<void> {
    const count = element("text", SVGTextElement, pawn);
    const hopMs = Math.min(HOP_MS, LONGEST_WALK_MS / path.length);
    let square = from;
    for (const [index, next] of path.entries()) {
      const [start, end] = [anchorOf(this.board, square), anchorOf(this.board, next)];
      const peak = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - HOP_HEIGHT };
      count.textContent = String(index + 1);
      await travel(pawn, [start, peak, end], hopMs * 0.7);
      await sleep(hopMs * 0.3);
      square = next;
    }
    if (path.length > 0) await sleep(HOP_MS);
    count.textContent = "";
  }

  #settle(): void {
    for (const [seat, place] of placesOf(this.board, this.positions).entries()) {
      const pawn = this.#pawns[seat];
      pawn?.style.setProperty("transform", transformAt(place));
      pawn?.setAttribute("data-square", String(this.positions[seat]));
    }
  }
}

/** Waits on a timer, since an animation never finishes in a tab that is hidden. */
function travel(pawn: SVGGElement, points: Point[], duration: number): Promise<void> {
  const transform = points.map(transformAt);
  pawn.style.transform = transform.at(-1) ?? "";
  pawn.animate({ transform }, { duration, easing: "ease-in-out" });
  return sleep(duration);
}
