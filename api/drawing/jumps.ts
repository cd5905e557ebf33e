import type { Span } from "../engine/board.ts";
import {
  anchorOf,
  between,
  CELL,
  coordinates,
  degreesTowards,
  distance,
  extentOf,
  type Grid,
  MARGIN,
  type Point,
} from "./geometry.ts";

const OUTLINE_SKIN = { body: "#fff", edge: "#000", spots: "#000" };
const SNAKE_SKINS = [
  { body: "#3fa45b", edge: "#1c5e31", spots: "#d9f29b" },
  { body: "#e2574c", edge: "#8c231c", spots: "#ffd9a0" },
  { body: "#8e6bd1", edge: "#4a2f86", spots: "#f0dcff" },
  { body: "#2c9fc4", edge: "#14566e", spots: "#d2f5ff" },
  { body: "#e06aa5", edge: "#8a2459", spots: "#ffe3f1" },
] as const;

/** `weight` thins the drawing on a crowded board. */
export function ladderSvg(
  grid: Grid,
  { from, to }: Span,
  weight: number,
  isOutline: boolean,
): string {
  const foot = anchorOf(grid, from);
  const top = anchorOf(grid, to);
  const length = Math.round(distance(foot, top));
  const rungs = Math.max(3, Math.round(length / (30 * weight)));
  const gap = length / rungs;
  const half = 16 * weight;
  const layer = (color: string, width: number) =>
    `<g stroke="${color}"><path d="M${round(gap / 2 - width * 0.4)} 0H${length}" stroke-width="${round(half * 2)}" stroke-dasharray="${round(width * 0.8)} ${round(gap - width * 0.8)}"/>` +
    `<path d="M0 ${round(-half)}H${length}M0 ${round(half)}H${length}" stroke-width="${round(width)}" stroke-linecap="round"/></g>`;
  return `<g transform="translate(${coordinates(foot)}) rotate(${round((Math.atan2(top.y - foot.y, top.x - foot.x) * 180) / Math.PI)})" fill="none">${layer(isOutline ? "#000" : "#6b4017", 10 * weight)}${layer(isOutline ? "#fff" : "#e0a45a", 5.5 * weight)}</g>`;
}

/** The middle of a snake, from head to tail. A sliding pawn follows it. */
export function spineOf(grid: Grid, { from, to }: Span): Point[] {
  const head = anchorOf(grid, from);
  const tail = anchorOf(grid, to);
  const length = distance(head, tail);
  const bends = Math.min(7, Math.max(2, Math.round(length / 105)));
  const sway = Math.min(30, length / 8) * (from % 2 === 0 ? 1 : -1);
  const steps = bends * 4;
  const rightmost = extentOf(grid).width - MARGIN - CELL * 0.15;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const { x, y } = between(
      head,
      tail,
      step / steps,
      sway * Math.sin((step / steps) * bends * Math.PI),
    );
    return { x: Math.min(x, rightmost), y };
  });
}

export function snakeSvg(
  grid: Grid,
  snake: Span,
  index: number,
  weight: number,
  isOutline: boolean,
): string {
  const { body, edge, spots } =
    (!isOutline && SNAKE_SKINS[index % SNAKE_SKINS.length]) || OUTLINE_SKIN;
  const spine = spineOf(grid, snake);
  const flank = (side: number) =>
    spine.map((point, step) => {
      const along = step / (spine.length - 1);
      const girth = (1.5 + 11.5 * Math.min(1, (1 - along) * 2.2) ** 0.8) * weight;
      const before = spine[step - 1] ?? point;
      const after = spine[step + 1] ?? point;
      return between(
        point,
        { x: point.x + after.x - before.x, y: point.y + after.y - before.y },
        0,
        side * girth,
      );
    });
  const [head = anchorOf(grid, snake.from), neck = head] = spine;
  return (
    `<path d="M${curve(flank(1))}L${curve(flank(-1).reverse())}Z" fill="${body}" stroke="${edge}" stroke-width="${round(3 * weight)}" stroke-linejoin="round"/>` +
    `<path d="M${curve(spine.slice(0, Math.ceil(spine.length * 0.8)))}" fill="none" stroke="${spots}" stroke-width="${round((isOutline ? 4 : 8) * weight)}" stroke-linecap="round" stroke-dasharray="3 ${round(19 * weight)}"/>` +
    `<g transform="translate(${coordinates(head)}) rotate(${degreesTowards(neck, head)}) scale(${round(weight)})">` +
    `<path d="M20 0h12l7-5m-7 5l7 5" fill="none" stroke="${isOutline ? edge : "#c2182b"}" stroke-width="3" stroke-linecap="round"/>` +
    `<path d="M-19 0c0-24 43-20 43 0s-43 24-43 0" fill="${body}" stroke="${edge}" stroke-width="3"/>` +
    `<path d="M3-8h.1M3 8h.1" stroke="#fff" stroke-width="13" stroke-linecap="round"/>` +
    `<path d="M5-8h.1M5 8h.1" stroke="${isOutline ? edge : "#20242c"}" stroke-width="6" stroke-linecap="round"/></g>`
  );
}

/** Path data for a smooth line from the first point to the last, steered by those between. */
function curve(points: Point[]): string {
  return points
    .map((point, step) => {
      const next = points[step + 1];
      if (step === 0) return coordinates(point);
      return next
        ? `Q${coordinates(point)} ${coordinates(between(point, next, 0.5))}`
        : `L${coordinates(point)}`;
    })
    .join("");
}

const round = (value: number) => Math.round(value * 100) / 100;
