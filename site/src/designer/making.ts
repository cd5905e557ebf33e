import { MAX_TEXT_LENGTH } from "../../../api/engine/board.ts";
import { ApiError, answerOf, api, asApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import { t } from "../language.ts";
import { type Draft, drawableBoard, rulesOf, withBoard, withSquares } from "./draft.ts";
import { DESIGN_TROUBLE, worded } from "./refusals.ts";

/** Ladders and snakes, as multiples of the usual number, when those cannot make the length. */
const MIXES: Record<string, number[][]> = {
  "length-too-long": [
    [0.67, 1.34],
    [0.34, 2],
  ],
  "length-too-short": [
    [1.34, 0.67],
    [1.7, 0.34],
  ],
};

export interface Wish {
  size: number;
  players: number;
  minutes: number;
  turnSeconds: number;
}

/** What a board made to order would not keep, in words. Empty if it would keep everything. */
export function lossesIn({ squares }: Draft, size: number): string {
  const effects = squares.filter(({ effect }) => effect).length;
  const texts = squares.filter(({ square, text }) => text && square > size).length;
  const losses = [
    effects > 0 && t("designer.maker.losesEffects", { count: effects }),
    texts > 0 && t("designer.maker.losesText", { count: texts, size }),
  ];
  return losses.filter(Boolean).join(" ");
}

/** A new draft with the same rules and text, or why there can be none. */
export async function boardFor(
  draft: Draft,
  { size, players, minutes, turnSeconds }: Wish,
): Promise<Draft | string> {
  // The last round stops at the winner, who sits about halfway round.
  const rounds = Math.min(
    2000,
    Math.max(1, ((minutes * 60) / turnSeconds - (players + 1) / 2) / players + 1),
  );
  const order = { size, players, rounds, rules: rulesOf(draft) };
  const ask = (mix: number[] = []) => {
    const [ladders, snakes] = mix.map((share) =>
      Math.max(1, Math.round(Math.round(size / 12) * share)),
    );
    return answerOf(api.POST("/v1/boards/generate", { body: { ...order, ladders, snakes } })).catch(
      asApiError,
    );
  };
  const first = await ask();
  let made = first;
  for (const mix of (first instanceof ApiError && MIXES[first.faults[0]?.reason ?? ""]) || [])
    if (made instanceof ApiError) made = await ask(mix);
  if (made instanceof ApiError) {
    const error = first instanceof ApiError && !made.isRetryable ? first : made;
    return worded(error.problem?.errors ?? [])[0]?.detail ?? explain(error, DESIGN_TROUBLE);
  }
  // Effects would change the length, so only the text is kept.
  const squares = draft.squares.flatMap(({ square, text }) =>
    text && square <= size ? { square, text } : [],
  );
  return withBoard(draft, { ...made.board, squares });
}

/** Puts a list's lines on squares, in order or evenly spread, or says why it cannot. */
export function withList(draft: Draft, list: string, isSpread: boolean): Draft | string {
  const { size } = drawableBoard(draft);
  const lines = list
    .trimEnd()
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, " ").trim());
  const long = lines.findIndex((line) => [...line].length > MAX_TEXT_LENGTH);
  const texts = isSpread ? lines.filter(Boolean) : lines;
  if (!texts.some(Boolean)) return t("designer.list.empty");
  if (long >= 0) return t("designer.list.lineTooLong", { line: long + 1, most: MAX_TEXT_LENGTH });
  if (texts.length > size) return t("designer.list.tooLong", { count: texts.length, size });
  const squareOf = (index: number) =>
    1 + (isSpread ? Math.floor(((index + 0.5) * size) / texts.length) : index);
  return withSquares(
    draft,
    texts.map((text, index) => ({ square: squareOf(index), text })),
  );
}

/** One for each square, with answers up to 20. */
export function sumsFor(size: number): string {
  const digit = () => 1 + Math.floor(Math.random() * 10);
  const sum = (a: number, b: number) => (Math.random() < 0.6 ? `${a} + ${b}` : `${a + b} − ${b}`);
  return Array.from({ length: size }, () => sum(digit(), digit())).join("\n");
}
