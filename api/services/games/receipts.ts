import { hash } from "node:crypto";
import type { GameRecord, GameUpdate } from "../../../db/store.ts";
import { problem } from "../../problems.ts";
import type { Context } from "../commit.ts";
import { type Access, type Actor, changeGame } from "./change.ts";
import type { LoadedGame } from "./load.ts";
import { withResults } from "./results.ts";
import { type UpdateView, updateView } from "./views.ts";

/** A request that may be sent twice. */
export interface Repeatable {
  idempotencyKey?: string;
  /** What tells it from any other request with that key. */
  request: unknown[];
}

export interface MovesMade {
  update: UpdateView;
  replayed: boolean;
}

const digest = (parts: unknown[]) => hash("sha256", JSON.stringify(parts), "base64url");

/** A receipt holds no names, so that a name that is changed or erased is gone from them too. */
function toKeep(update: UpdateView): object {
  const { game } = update;
  const players = game.players.map((player) => ({ ...player, name: null }));
  return { ...update, game: { ...game, players } };
}

function withNames(kept: UpdateView, { seats }: GameRecord): UpdateView {
  for (const player of kept.game.players) {
    const seat = seats[player.seat];
    player.name ??= seat?.name ?? "";
    player.unnamed = seat?.isNamed ? undefined : true;
  }
  return kept;
}

/** Makes and saves moves. A retry with the same key gets the first answer, and makes none. */
export function moveOnce(
  context: Context,
  access: Access,
  { idempotencyKey, request }: Repeatable,
  makeMoves: (loaded: LoadedGame, actor: Actor) => Promise<GameUpdate>,
): Promise<MovesMade> {
  return changeGame<MovesMade>(context, access, async (loaded, actor) => {
    const keyed = idempotencyKey !== undefined && {
      keyHash: digest([actor.tokenHash, idempotencyKey]),
      requestHash: digest(request),
    };
    const earlier = keyed && (await context.store.getReceipt(loaded.game.id, keyed.keyHash));
    if (keyed && earlier) {
      if (earlier.requestHash !== keyed.requestHash) throw problem("idempotency-key-reused");
      return {
        answer: { update: withNames(JSON.parse(earlier.answer), loaded.game), replayed: true },
        reserve: earlier.answer.length,
      };
    }

    const played = await makeMoves(loaded, actor);
    const update = updateView(played);
    if (keyed) {
      const answer = JSON.stringify(toKeep(update));
      played.receipt = { answer, createdAt: played.game.updatedAt, ...keyed };
    }
    return {
      answer: { update, replayed: false },
      change: await withResults(context, loaded, played),
    };
  });
}
