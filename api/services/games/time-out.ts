import type { GameRecord, Store } from "../../../db/store.ts";
import { invalid, problem } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { type Access, requireInPlay } from "./change.ts";
import { moveOnce } from "./receipts.ts";
import { playOn } from "./turns.ts";

export const GRACE_SECONDS = 30;
/** For a player whose last turn timed out, so that one who has gone does not slow every round. */
export const SHORT_GRACE_SECONDS = 3;

/** Does for an absent player what a turn timer does when it runs out. */
export function rollForAbsent(
  context: Context,
  access: Access,
  { expectedMoveCount }: { expectedMoveCount?: number },
  idempotencyKey?: string,
) {
  const repeatable = { idempotencyKey, request: ["time-out", expectedMoveCount] };
  return moveOnce(context, access, repeatable, async ({ game, course }) => {
    if (game.diceMode === "manual") throw invalid("needs-server-dice");
    requireInPlay(game, expectedMoveCount);
    const { seat } = game.state;
    const grace = game.seats[seat]?.timeouts ? SHORT_GRACE_SECONDS : GRACE_SECONDS;
    const waitedMs = context.clock() - (await waitingSince(context.store, game));
    const retryAfter = Math.ceil(grace - waitedMs / 1000);
    if (retryAfter > 0) throw problem("too-soon.seconds", { seat, retryAfter });
    return playOn(access.client, course, revised(context, game), "timeout");
  });
}

async function waitingSince(store: Store, game: GameRecord): Promise<number> {
  const { id, state, quiz, createdAt, resumedAt } = game;
  const [last] = state.moveCount > 0 ? await store.getMoves(id, state.moveCount - 1, 1) : [];
  return Math.max(last?.at ?? createdAt, resumedAt ?? 0, quiz?.open?.askedAt ?? 0);
}
