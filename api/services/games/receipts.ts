import { hash } from "node:crypto";
import type { Progress } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import type { Context } from "../commit.ts";
import { type Access, type Actor, changeGame } from "./change.ts";
import type { LoadedGame } from "./load.ts";
import { withResults } from "./results.ts";
import { type UpdateView, updateView } from "./views.ts";

/** A request that may be sent twice. */
export interface Attempt {
  idempotencyKey?: string;
  /** What tells it from any other request with that key. */
  request: unknown[];
}

export interface MovesMade {
  update: UpdateView;
  replayed: boolean;
}

const digest = (parts: unknown[]) => hash("sha256", JSON.stringify(parts), "base64url");

/** Makes and saves moves. A retry with the same key gets the first answer, and makes none. */
export function moveOnce(
  context: Context,
  access: Access,
  { idempotencyKey, request }: Attempt,
  makeMoves: (loaded: LoadedGame, actor: Actor) => Progress | Promise<Progress>,
): Promise<MovesMade> {
  return changeGame<MovesMade>(context, access, async (loaded, actor) => {
    const keyed = idempotencyKey !== undefined && {
      keyHash: digest([actor.tokenHash, idempotencyKey]),
      requestHash: digest(request),
    };
    const earlier = keyed && (await context.store.getReceipt(loaded.game.id, keyed.keyHash));
    if (keyed && earlier) {
      if (earlier.requestHash !== keyed.requestHash) throw new Problem("idempotency-key-reused");
      return { answer: { update: JSON.parse(earlier.answer), replayed: true } };
    }

    const played = await makeMoves(loaded, actor);
    const update = updateView(loaded.course.rules, played);
    const receipt = keyed
      ? { ...keyed, answer: JSON.stringify(update), createdAt: played.game.updatedAt }
      : undefined;
    return {
      answer: { update, replayed: false },
      change: await withResults(context, loaded.course, { ...played, receipt }),
    };
  });
}
