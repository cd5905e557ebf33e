import { type Board, DEFAULT_SIZE } from "../engine/board.ts";
import { pawnsInteract, type Rules } from "../engine/rules.ts";
import { checkedSetup } from "../engine/variant.ts";
import { invalid, Problem, refusal } from "../problems.ts";
import { createCache, MEGABYTE } from "./cache.ts";
import type { Client } from "./client.ts";
import type { Odds } from "./odds.ts";
import type { Work } from "./work/work.ts";

const SQUARES_PER_JUMP = 12;

export interface BoardRequest {
  size?: number;
  columns?: number;
  ladders?: number;
  snakes?: number;
  rules?: Partial<Rules>;
  players?: number;
  rounds?: number;
  seed?: number;
}

export function createGenerator(work: Work, odds: Odds, randomBytes: (length: number) => Buffer) {
  const made = createCache<{ board: Board; meanRounds: number }>(
    MEGABYTE,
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
      throw invalid({
        reason: "too-many-columns",
        pointer: "#/columns",
        detail: `A board of ${size} squares has at most ${size} columns.`,
      });
    const setup = checkedSetup({ board: { size, columns }, rules: request.rules ?? {} });
    const { rules } = setup;
    if (rounds !== undefined && rules.capture !== "none") {
      const detail =
        "With captures, a game's length can only be simulated. Leave rounds out, or captures.";
      throw invalid({ reason: "length-with-captures", pointer: "#/rounds", detail });
    }

    const order = { setup, ladders, snakes, players, rounds, seed };
    const key = JSON.stringify(order);
    const { board, meanRounds } = await made(key, () => work.run(client, "generate", key, order));
    if (!pawnsInteract(rules, players)) return { board, rules, seed, meanRounds };
    const { race } = await odds.ofSetup(client, { board, rules }, players).catch((error) => {
      const isRefused = error instanceof Problem && error.code === "unplayable-variant";
      throw isRefused ? refusal("invalid-request", error.faults) : error;
    });
    return { board, rules, seed, meanRounds: race.meanRounds };
  };
}
