import { completeBoard } from "../../../api/engine/board.ts";
import { faultInWords } from "../../../api/languages/problems.ts";
import { ApiError, answerOf, api, asApiError, upload } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import type { Span } from "../api/types.ts";
import { t } from "../language.ts";
import { isLadder } from "./draft.ts";

const parse = (content: string | Blob, size?: number) =>
  answerOf(api.POST("/v1/boards/parse", { params: { query: { size } }, ...upload(content) })).catch(
    asApiError,
  );

export type Reading = Exclude<Awaited<ReturnType<typeof parse>>, ApiError>;
export type ReadJump = Reading["read"][number];
type Quote = Reading["ignored"][number];

/** The board keeps its size, unless the text gives another. */
async function parseWithSize(content: string | Blob, size: number): Promise<Reading | ApiError> {
  const alone = await parse(content);
  if (!(alone instanceof ApiError) && alone.sizeSource === "text") return alone;
  const sized = await parse(content, size);
  const clashes =
    sized instanceof ApiError &&
    sized.problem?.errors?.some(({ parameter }) => parameter === "size");
  return clashes ? alone : sized;
}

const TOO_LARGE = { "too-large": "designer.import.tooLarge" } as const;

/** What was read, or why nothing was. */
export async function readBoard(content: string | Blob, size: number): Promise<Reading | string> {
  const result = await parseWithSize(content, size);
  if (!(result instanceof ApiError)) return result;
  const details = result.problem?.errors?.map((fault) => faultInWords(t, fault)).join("\n");
  return details ?? explain(result, TOO_LARGE);
}

/** The reading with other jumps in place of its own. */
export function withJumps(reading: Reading, read: ReadJump[]): Reading {
  const board = completeBoard({
    ...reading.board,
    ladders: read.filter(isLadder),
    snakes: read.filter((jump) => !isLadder(jump)),
  });
  return { ...reading, board, read: [...read].sort((a, b) => a.line - b.line) };
}

const MOST_OFFERED = 4;

/** The neighbouring numbers in a passed-over line that could be a jump on this board. */
export function pairsIn({ line, text }: Quote, { board, read }: Reading): Span[] {
  const used = read.filter((jump) => jump.line === line).flatMap(({ from, to }) => [from, to]);
  const numbers = (text.match(/\d+/g) ?? []).map(Number).filter((number) => !used.includes(number));
  return numbers
    .slice(1)
    .map((to, index) => ({ from: numbers[index] ?? 0, to }))
    .filter(({ from, to }) => from >= 1 && from < board.size && to <= board.size && from !== to)
    .filter(({ from }) => !read.some((jump) => jump.from === from))
    .slice(0, MOST_OFFERED);
}
