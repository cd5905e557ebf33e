/* Which rows a statement means. The two schemas name their columns alike, so this is written once. */
import { and, eq, gt, gte, inArray, lt, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Shelf, Unwanted, WhichAnswers } from "./changes.ts";
import type * as postgres from "./postgres/schema.ts";
import type * as sqlite from "./sqlite/schema.ts";
import type { GamePage, GamesInRoom, GamesOf, ListedAnswer } from "./store.ts";

export const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

export function conditionsIn(schema: typeof sqlite | typeof postgres) {
  const { games, answers, tokens, returnCodes } = schema;
  const usedBy = { variants: games.variantId, quizzes: games.quizId };
  return {
    gamesOf(of: GamesOf): SQL | undefined {
      if ("id" in of) return eq(games.id, of.id);
      if ("roomId" in of) return eq(games.roomId, of.roomId);
      if ("quizId" in of) return eq(games.quizId, of.quizId);
      if ("variantId" in of) return eq(games.variantId, of.variantId);
      return and(lt(games.createdAt, of.idleSince), lt(games.updatedAt, of.idleSince));
    },
    gamesInRoom: (which: GamesInRoom) =>
      "ids" in which
        ? inArray(games.id, which.ids)
        : and(eq(games.roomId, which.roomId), eq(games.status, which.status)),
    onPage(roomId: string, page: GamePage, hasMember: (id: string) => SQL) {
      const { status, memberId, isOldestFirst, after } = page;
      const cursor = sql`(select ${games.key} from ${games} where ${games.id} = ${after})`;
      return and(
        eq(games.roomId, roomId),
        status && eq(games.status, status),
        memberId ? hasMember(memberId) : undefined,
        after ? (isOldestFirst ? gt : lt)(games.key, cursor) : undefined,
      );
    },
    gamesUsing: (shelf: Shelf) => eq(usedBy[shelf], schema[shelf].id),
    unwanted: (shelf: Shelf, which: Unwanted) =>
      "id" in which ? eq(schema[shelf].id, which.id) : lt(schema[shelf].usedAt, which.idleSince),
    answersIn: (gameKeys: SQLWrapper, which: WhichAnswers) =>
      and(
        inArray(answers.gameKey, gameKeys),
        "seq" in which ? eq(answers.seq, which.seq) : eq(answers.memberId, which.memberId),
      ),
    answersAfter: (roomId: string, { gameKey, seq }: Pick<ListedAnswer, "gameKey" | "seq">) =>
      and(
        eq(games.roomId, roomId),
        gte(games.key, gameKey),
        or(gt(games.key, gameKey), gt(answers.seq, seq)),
      ),
    tokensOf: (partyIds: string[], holder?: string) =>
      and(inArray(tokens.partyId, partyIds), holder ? eq(tokens.holder, holder) : undefined),
    returnCodesOf: (roomIds: string[], holder?: string) =>
      and(
        inArray(returnCodes.roomId, roomIds),
        holder ? eq(returnCodes.memberId, holder) : undefined,
      ),
  };
}
