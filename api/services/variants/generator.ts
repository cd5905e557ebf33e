import { type Asking, askingOf } from "../../engine/asking.ts";
import { type Board, DEFAULT_SIZE } from "../../engine/board.ts";
import type { Rules } from "../../engine/rules.ts";
import { checkedSetup } from "../../engine/variant.ts";
import { createCache } from "../../load/cache.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_BYTES } from "../../load/limits.ts";
import { invalid } from "../../problems.ts";
import type { Work } from "../../work/work.ts";

const SQUARES_PER_JUMP = 12;

export interface BoardRequest extends Partial<Asking> {
  size?: number;
  columns?: number;
  ladders?: number;
  snakes?: number;
  rules?: Partial<Rules>;
  players?: number;
  rounds?: number;
  seed?: number;
}

export function createGenerator(work: Work, randomBytes: (length: number) => Buffer) {
  const made = createCache<{ board: Board; meanRounds: number }>(
    CACHE_BYTES.madeBoards,
    ({ board }) => 500 + board.size * 30,
  );

  return async (client: Client, request: BoardRequest) => {
    const {
      size = DEFAULT_SIZE,
      columns,
      players = 2,
      rounds,
      seed = randomBytes(4).readUInt32BE(),
    } = request;
    const usual = Math.round(size / SQUARES_PER_JUMP);
    const { ladders = usual, snakes = usual } = request;
    if (columns !== undefined && columns > size)
      throw invalid("too-many-columns", { max: size }, "#/columns");
    const setup = checkedSetup({ board: { size, columns }, rules: request.rules ?? {} });
    const { rules } = setup;
    const order = {
      setup: { ...setup, asking: askingOf(request) },
      ladders,
      snakes,
      players,
      rounds,
      seed,
    };
    const key = JSON.stringify(order);
    const { board, meanRounds } = await made(key, () => work.run(client, "generate", key, order));
    return { board, rules, seed, meanRounds };
  };
}
