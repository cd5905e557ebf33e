/*
 * What each change means: what is written, in what order, and what a deletion takes with it. It is
 * written once, as generators, so that SQLite can run it without waiting and PostgreSQL with.
 */
import type { Quiz } from "../api/engine/quiz.ts";
import type { Variant } from "../api/engine/variant.ts";
import type {
  AnswerRecord,
  Change,
  GameKeys,
  GameRecord,
  GameResult,
  GamesInRoom,
  GamesOf,
  GameUpdate,
  MoveRecord,
  Receipt,
  ReturnCode,
  RoomRecord,
  Store,
  TokenRecord,
} from "./store.ts";

type Soon<T> = T | PromiseLike<T>;

/** Variants and quizzes are deleted by id, or for want of use. */
export type Unwanted = { id: string } | { idleSince: number };

export type WhichAnswers = { seq: number } | { memberId: string };

export type Shelf = "variants" | "quizzes";

/** One dialect's statements, within one transaction. */
export interface Writes {
  lockParty(partyId: string): Soon<unknown>;
  /** With `forUpdate`, nobody else can change it until the transaction ends. */
  getRoom(id: string, forUpdate?: boolean): Soon<RoomRecord | undefined>;
  putRoom(room: RoomRecord): Soon<unknown>;
  /** Locks those that have no games left. */
  idleRooms(before: number, limit: number): Soon<string[]>;
  deleteRooms(ids: string[]): Soon<unknown>;
  insertGame(game: GameRecord): Soon<unknown>;
  /** False if the stored game is no longer the one before it. */
  updateGame(game: GameRecord): Soon<boolean>;
  lockGames(which: GamesInRoom): Soon<GameRecord[]>;
  deleteGames(of: GamesOf, limit?: number): Soon<GameKeys[]>;
  insertMoves(gameId: string, moves: MoveRecord[]): Soon<unknown>;
  insertReceipt(gameId: string, receipt: Receipt): Soon<unknown>;
  insertAnswer(gameId: string, answer: AnswerRecord): Soon<unknown>;
  deleteAnswers(gameIds: string[], which: WhichAnswers): Soon<unknown>;
  deleteReceipts(before: number, limit: number): Soon<number>;
  countResult(variantId: string, result: GameResult): Soon<unknown>;
  /** Marks it as used, and says whether it is new. */
  putVariant(variant: Variant, usedAt: number): Soon<boolean>;
  putQuiz(quiz: Quiz, usedAt: number): Soon<unknown>;
  /** Locks those that no game uses. */
  unused(shelf: Shelf, which: Unwanted, limit: number): Soon<string[]>;
  deleteQuizzes(ids: string[]): Soon<unknown>;
  /** With their statistics. */
  deleteVariants(ids: string[]): Soon<unknown>;
  insertTokens(tokens: TokenRecord[]): Soon<unknown>;
  putReturnCode(code: ReturnCode): Soon<unknown>;
  /** Tokens and return codes: one holder's, or everyone's. */
  deleteAccess(partyIds: string[], holder?: string): Soon<unknown>;
  /** Of these parties, those that still have a game. */
  partiesWithGames(partyIds: string[]): Soon<string[]>;
}

/** What a transaction did, for its adapter to act on. */
export interface Outcome<T> {
  value: T;
  /** The games and rooms whose watchers should hear of it. */
  topics?: string[];
  /** The games that it is known to have left as these, and the new tokens that work in them. */
  games?: GameRecord[];
  granted?: TokenRecord[];
  revokes?: boolean;
  /** What it replaced must leave the database's files. */
  erases?: boolean;
}

/** Each statement's result is yielded, and comes back once it has resolved. */
export type Steps<T> = Generator<unknown, T, unknown>;

export type Transact = <T>(steps: (db: Writes) => Steps<Outcome<T>>) => Promise<T>;

/** Rolls back a change to a room that moved on while it was being written. */
class OutOfDate extends Error {}

function* resultOf<T>(statement: Soon<T>): Steps<T> {
  return (yield statement) as T;
}

const topicsOf = (games: GameKeys[]) => [
  ...new Set(games.flatMap(({ id, roomId }) => (roomId ? [id, roomId] : id))),
];

/** Locks are taken in one order, so that none can deadlock: party, games, statistics, room. */
function* save(db: Writes, change: Change): Steps<Outcome<boolean>> {
  const {
    room,
    updated,
    created = [],
    deleted,
    revoked,
    granted,
    variant,
    amendedRoom,
    amendedGames,
    erasedAnswers,
  } = change;
  const partyId = room?.id ?? revoked?.partyId ?? deleted?.partyId ?? amendedGames?.roomId;
  if (partyId) yield db.lockParty(partyId);
  // Versions are compared before anything is written, since other changes may share the transaction.
  if (room && !(yield* isLatest(db, room))) return { value: false };
  if (updated && !(yield* resultOf(db.updateGame(updated.game))))
    return { value: false, topics: [updated.game.id] };

  const amended = amendedGames
    ? (yield* resultOf(db.lockGames(amendedGames))).map(amendedGames.amend)
    : [];
  for (const game of amended) yield db.updateGame(game);
  if (updated) yield* append(db, updated);
  if (variant) yield db.putVariant(variant.variant, variant.usedAt);
  if (change.quiz) yield db.putQuiz(change.quiz.quiz, change.quiz.usedAt);
  if (erasedAnswers)
    yield db.deleteAnswers(erasedAnswers.gameIds, { memberId: erasedAnswers.memberId });
  for (const update of created) {
    yield db.insertGame(update.game);
    yield* append(db, update);
  }
  if (deleted) yield* deleteGames(db, { id: deleted.id });
  if (room && !(yield* isLatest(db, room, true))) throw new OutOfDate();
  if (room) yield db.putRoom(room);
  const toAmend = amendedRoom && (yield* resultOf(db.getRoom(amendedRoom.id, true)));
  if (toAmend) yield db.putRoom(amendedRoom.amend(toAmend));
  if (revoked) yield db.deleteAccess([revoked.partyId], revoked.holder);
  if (granted?.length) yield db.insertTokens(granted);
  if (change.returnCode) yield db.putReturnCode(change.returnCode);

  const topics = topicsOf([
    ...(updated ? [updated.game] : []),
    ...(deleted ? [deleted] : []),
    ...amended,
  ]);
  const written = updated && amended.length === 0 ? [updated, ...created] : created;
  return {
    value: true,
    topics: room && topics.length === 0 ? [room.id] : topics,
    games: written.map(({ game }) => game),
    granted,
    revokes: revoked !== undefined,
    erases: change.erases || deleted !== undefined,
  };
}

function* isLatest(db: Writes, { id, version }: RoomRecord, forUpdate = false): Steps<boolean> {
  return ((yield* resultOf(db.getRoom(id, forUpdate)))?.version ?? 0) === version - 1;
}

function* append(db: Writes, { game, moves, receipt, result, answer }: GameUpdate): Steps<void> {
  if (moves.length > 0) yield db.insertMoves(game.id, moves);
  if (answer) yield db.insertAnswer(game.id, answer);
  const undone = game.quiz && moves[0]?.takesBack;
  if (undone) yield db.deleteAnswers([game.id], { seq: undone });
  if (receipt) yield db.insertReceipt(game.id, receipt);
  if (result) yield db.countResult(game.variantId, result);
}

/** A game's moves, answers and receipts go with it, and a series' tokens with its last game. */
function* deleteGames(db: Writes, of: GamesOf, limit?: number): Steps<Outcome<GameKeys[]>> {
  if ("roomId" in of) yield db.lockParty(of.roomId);
  const deleted = yield* resultOf(db.deleteGames(of, limit));
  const series = deleted.filter(({ roomId }) => !roomId).map(({ partyId }) => partyId);
  const goingOn = yield* resultOf(db.partiesWithGames(series));
  yield db.deleteAccess(series.filter((partyId) => !goingOn.includes(partyId)));
  return { value: deleted, topics: topicsOf(deleted), erases: deleted.length !== limit };
}

function* deleteRooms(db: Writes, ids: string[], games: string[] = []): Steps<Outcome<number>> {
  yield db.deleteRooms(ids);
  yield db.deleteAccess(ids);
  return { value: ids.length, topics: [...games, ...ids], erases: ids.length > 0 };
}

function* deleteUnused(
  db: Writes,
  shelf: Shelf,
  which: Unwanted,
  limit: number,
): Steps<Outcome<number>> {
  const ids = yield* resultOf(db.unused(shelf, which, limit));
  yield shelf === "variants" ? db.deleteVariants(ids) : db.deleteQuizzes(ids);
  return { value: ids.length, erases: ids.length > 0 };
}

function* alone<T>(statement: Soon<T>): Steps<Outcome<T>> {
  return { value: yield* resultOf(statement) };
}

/** The half of a store that writes. */
export function writerOn(transact: Transact) {
  const clear = (shelf: Shelf, which: Unwanted, limit: number) =>
    transact((db) => deleteUnused(db, shelf, which, limit));
  return {
    save: (change) =>
      transact((db) => save(db, change)).catch((error) =>
        error instanceof OutOfDate ? false : Promise.reject(error),
      ),
    deleteGames: (of, limit) => transact((db) => deleteGames(db, of, limit)),
    async deleteRoom(roomId) {
      await transact(function* (db) {
        const { topics } = yield* deleteGames(db, { roomId });
        return yield* deleteRooms(db, [roomId], topics);
      });
    },
    pruneRooms: (before, limit) =>
      transact(function* (db) {
        return yield* deleteRooms(db, yield* resultOf(db.idleRooms(before, limit)));
      }),
    saveVariant: (variant, usedAt) => transact((db) => alone(db.putVariant(variant, usedAt))),
    deleteVariant: async (id) => (await clear("variants", { id }, 1)) > 0,
    pruneVariants: (idleSince, limit) => clear("variants", { idleSince }, limit),
    saveQuiz: async (quiz, usedAt) =>
      void (await transact((db) => alone(db.putQuiz(quiz, usedAt)))),
    deleteQuiz: async (id) => (await clear("quizzes", { id }, 1)) > 0,
    pruneQuizzes: (idleSince, limit) => clear("quizzes", { idleSince }, limit),
    pruneReceipts: (before, limit) => transact((db) => alone(db.deleteReceipts(before, limit))),
  } satisfies Partial<Store>;
}
