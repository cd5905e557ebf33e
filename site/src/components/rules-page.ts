import { defaultVariant } from "../api/at-build.ts";
import { getOdds } from "../api/client.ts";
import type { Span } from "../api/types.ts";

// What the rules page needs, in every language.
export { t } from "../language.ts";
export { decimal, percent } from "../views/format.ts";
export { Board } from "./Board.tsx";
export { FigureTable } from "./Figures.tsx";

export const { id, name, board } = await defaultVariant();
export const { solo, race } = await getOdds(id, 2);
export const [ladder] = board.ladders;
export const [snake] = board.snakes;
export const rowsOf = (jumps: Span[]) => jumps.map(({ from, to }) => [from, to]);
