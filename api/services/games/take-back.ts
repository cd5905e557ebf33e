import type { GameRecord, MoveRecord, Store } from "../../../db/store.ts";
import { apply, takeBackOf } from "../../engine/game.ts";
import { PAGE } from "../../load/limits.ts";
import { invalid, problem } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { withdrawn } from "../quizzes/questions.ts";
import { HOST } from "../tokens.ts";
import { type Access, requireInPlay } from "./change.ts";
import { stateAt } from "./log.ts";
import { moveOnce } from "./receipts.ts";

/** Undoes the latest roll that still stands, or that waits for its answer. */
export function takeBack(
  context: Context,
  access: Access,
  { expectedMoveCount }: { expectedMoveCount?: number },
  idempotencyKey?: string,
) {
  const repeatable = { idempotencyKey, request: ["take-back", expectedMoveCount] };
  return moveOnce(context, access, repeatable, async (loaded, { role }) => {
    const { game, course } = loaded;
    if (game.diceMode !== "manual") throw invalid("needs-manual-dice.take-back");
    requireInPlay(game, expectedMoveCount);
    function requireRoller(seat: number): void {
      if (role !== HOST && role !== seat) throw problem("forbidden.take-back", { seat });
    }
    if (game.quiz?.open) {
      requireRoller(game.state.seat);
      return withdrawn(context, game, game.quiz);
    }
    const roll = await latestStandingRoll(context.store, game);
    if (!roll) throw problem("nothing-to-take-back");
    requireRoller(roll.seat);
    if (game.seats[roll.seat]?.type === "computer")
      throw problem("nothing-to-take-back.left", { seat: roll.seat });

    const move = takeBackOf(roll, game.state);
    const beforeRoll = await stateAt(context.store, access.client, loaded, roll.seq - 1);
    const state = apply(course.rules, game.state, move, beforeRoll);
    const changed = revised(context, game, { state });
    const record = { entropy: "", timedOut: false, at: changed.updatedAt, checkpoint: state };
    return { game: changed, moves: [{ ...move, ...record }] };
  });
}

/** Reads the log backwards. Nothing stands between a take-back and the roll that it undid. */
async function latestStandingRoll(store: Store, game: GameRecord): Promise<MoveRecord | undefined> {
  let seq = game.state.moveCount;
  while (seq > 0) {
    const after = Math.max(0, seq - PAGE.moves);
    const page = await store.getMoves(game.id, after, seq - after);
    while (seq > after) {
      const move = page[seq - after - 1];
      if (!move?.takesBack) return move;
      seq = move.takesBack - 1;
    }
  }
  return undefined;
}
