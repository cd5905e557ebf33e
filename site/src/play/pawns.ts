import { anchorOf, type Point } from "../../../api/drawing/geometry.ts";
import { spineOf } from "../../../api/drawing/jumps.ts";
import { type Place, pawnSvg, placesOf } from "../../../api/drawing/pawns.ts";
import { effectSvg } from "../../../api/drawing/squares.ts";
import type { Effect } from "../../../api/engine/board.ts";
import type { Variant } from "../api/types.ts";
import { sleep } from "../sleep.ts";
import type { Animate, Cues } from "./stage.ts";

const HOP_MS = 300;
/** Time to say a number. */
const SPOKEN_HOP_MS = 700;
const LONGEST_WALK_MS = 4000;
const JUMP_MS = 900;
const HOP_HEIGHT = 34;
/** Large enough to follow on a phone. */
const MOVING_SCALE = 1.25;

const COUNT_BUBBLE =
  '<g class="count" transform="translate(0 -56)"><circle r="25"/><text y="12" text-anchor="middle"></text></g>';

const transformAt = ({ x, y, scale = MOVING_SCALE }: Point & Partial<Place>) =>
  `translate(${x}px, ${y}px) scale(${scale})`;

/** The pawns on a board's picture. They move outside Preact, which would only be in the way. */
export function createPawns(picture: Element, { board, rules }: Variant, count: number) {
  const pawns = Array.from({ length: count }, (_, seat) => {
    const pawn = document.createElementNS("http://www.w3.org/2000/svg", "g");
    pawn.classList.add("pawn");
    pawn.dataset.seat = String(seat);
    pawn.innerHTML = pawnSvg(seat) + COUNT_BUBBLE;
    return picture.appendChild(pawn);
  });
  const at = (square: number) => anchorOf(board, square);

  async function walk(pawn: SVGGElement, from: number, path: number[], { isSpoken, onHop }: Cues) {
    const counter = pawn.querySelector("text") as SVGTextElement;
    const hopMs = isSpoken ? SPOKEN_HOP_MS : Math.min(HOP_MS, LONGEST_WALK_MS / path.length);
    for (const [index, next] of path.entries()) {
      const start = at(path[index - 1] ?? from);
      const end = at(next);
      const peak = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - HOP_HEIGHT };
      counter.textContent = String(index + 1);
      onHop(index + 1);
      await travel(pawn, [start, peak, end], hopMs * 0.7);
      await sleep(hopMs * 0.3);
    }
    if (path.length > 0) await sleep(HOP_MS);
    counter.textContent = "";
  }

  const animate: Animate = async (move, cues) => {
    const { seat, from, path, jumps, to, effect, captured, skipped } = move;
    const pawn = pawns[seat];
    if (!pawn) return;
    const pawnsOf = (seats: number[]) => pawns.filter((_, other) => seats.includes(other));
    // The last one drawn is on top.
    picture.append(pawn);
    await walk(pawn, from, path, cues);
    for (const jump of jumps) {
      cues.onJump(jump.type);
      const route = jump.type === "snake" ? spineOf(board, jump) : [at(jump.from), at(jump.to)];
      await travel(pawn, route, JUMP_MS);
    }
    // A penalty or a take-back moves a pawn with no walk.
    if (path.length === 0 && to !== from) await travel(pawn, [at(from), at(to)], JUMP_MS);
    const wayHome = [at(to), at(rules.start)];
    await Promise.all(pawnsOf(captured).map((other) => travel(other, wayHome, JUMP_MS)));
    if (effect) await flash(pawn, effect);
    await Promise.all(pawnsOf(skipped).map((other) => flash(other, "miss-turn")));
  };

  return {
    animate,
    place(positions: number[]): void {
      for (const [seat, place] of placesOf(board, positions).entries()) {
        pawns[seat]?.style.setProperty("transform", transformAt(place));
        pawns[seat]?.setAttribute("data-square", String(positions[seat]));
      }
    },
    remove(): void {
      for (const pawn of pawns) pawn.remove();
    },
  };
}

async function flash(pawn: SVGGElement, effect: Effect): Promise<void> {
  pawn.insertAdjacentHTML(
    "beforeend",
    `<g class="effect" transform="translate(0 -60) scale(2.4)">${effectSvg(effect)}</g>`,
  );
  await sleep(JUMP_MS);
  pawn.querySelector(".effect")?.remove();
}

/** Waits on a timer, since an animation never finishes in a tab that is hidden. */
function travel(pawn: SVGGElement, points: Point[], duration: number): Promise<void> {
  const transform = points.map(transformAt);
  pawn.style.transform = transform.at(-1) ?? "";
  pawn.animate({ transform }, { duration, easing: "ease-in-out" });
  return sleep(duration);
}
