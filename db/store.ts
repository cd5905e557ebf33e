import type { Ask } from "../api/engine/asking.ts";
import type { Finish, GameState, Move } from "../api/engine/game.ts";
import type { NumberPad, Question, Quiz } from "../api/engine/quiz.ts";
import type { PlayerType } from "../api/engine/seats.ts";
import type { Variant } from "../api/engine/variant.ts";

export interface Seat {
  name: string;
  /** False while `name` is only the seat's colour: none was given, or it was erased. */
  isNamed: boolean;
  type: PlayerType;
  memberId: string | null;
  /** Where its pawn began. */
  start: number;
  /** The game's move count when its player left it to the computer. */
  leftAt: number | null;
  /** Turns running that the timer has rolled. */
  timeouts: number;
}

/** A roll that waits for its answer. */
export interface OpenQuestion {
  faces: number[];
  entropy: string;
  askedAt: number;
  question: Question;
  /** In the order in which they are shown. */
  choices: string[] | null;
  numberPad: NumberPad | null;
}

/** A quiz, and how it is asked. */
export interface QuizTerms {
  name: string;
  ask: Ask;
  accuracy: number;
}

export interface QuizInPlay extends QuizTerms {
  /** How many of its questions have been used. */
  asked: number;
  open: OpenQuestion | null;
}

export type GameStatus = "active" | "finished" | "abandoned";

/** Times are milliseconds since 1970. */
export interface GameRecord {
  id: string;
  variantId: string;
  quizId: string | null;
  quiz: QuizInPlay | null;
  version: number;
  status: GameStatus;
  seats: Seat[];
  state: GameState;
  /** Whose tokens it takes. A game shares them with its rematches, or with its room. */
  partyId: string;
  roomId: string | null;
  /** Its number in its room. */
  table: number | null;
  /** Follows its room's, so that a pause and a roll cannot cross. */
  paused: boolean;
  /** When its last pause ended. */
  resumedAt: number | null;
  diceMode: "fair" | "seeded" | "manual";
  secret: string | null;
  rematchId: string | null;
  turnSeconds: number | null;
  deadline: number | null;
  endedAt: number | null;
  createdAt: number;
  updatedAt: number;
}

export interface Member {
  id: string;
  name: string;
  reference: string | null;
  gameId: string | null;
  played: number;
  wins: number;
  /** How often a return code has replaced their token. */
  returns: number;
  sitsOut: boolean;
}

/** What a room's deals leave out. */
export interface RoomDefaults {
  variant?: string;
  tableSize?: number;
  turnSeconds?: number | null;
  finish?: Finish;
  dice?: { mode: "fair" | "manual" };
  quiz?: QuizTerms & { id: string };
}

/** Its id is also its party's. */
export interface RoomRecord {
  id: string;
  version: number;
  name: string;
  code: string | null;
  codeMadeAt: number;
  members: Member[];
  paused: boolean;
  membersMayDeal: boolean;
  defaults: RoomDefaults;
  /** The number of the table that was dealt last. */
  lastTable: number;
  createdAt: number;
  updatedAt: number;
}

export interface TokenRecord {
  partyId: string;
  hash: string;
  /** "host", a seat's number, or a member's id. */
  holder: string;
  /** The first game in which it works. Without one, it works in all its party's. */
  firstGameId?: string;
}

/** Lets a member in again on another device. Each has one at most. */
export interface ReturnCode {
  roomId: string;
  memberId: string;
  hash: string;
  expiresAt: number;
}

export interface MoveRecord extends Move {
  entropy: string;
  timedOut: boolean;
  at: number;
  /** The state after it. Some rolls and all take-backs have one, so no replay starts far back. */
  checkpoint?: GameState;
}

/** What a room's member answered, for its host. */
export interface AnswerRecord {
  seq: number;
  memberId: string;
  question: string;
  given: string;
  isRight: boolean;
  at: number;
}

/** `gameKey` and `seq` say where the next page begins. */
export type ListedAnswer = AnswerRecord & { gameId: string; gameKey: number };

/** The first answer to a request that had an idempotency key. */
export interface Receipt {
  keyHash: string;
  requestHash: string;
  answer: string;
  createdAt: number;
}

/** What a finished game adds to its variant's statistics. */
export interface GameResult {
  players: number;
  winnerSeat: number;
  rounds: number;
  faces: { face: number; count: number }[];
}

export interface PlayCounts {
  wins: { players: number; seat: number; games: number; rounds: number }[];
  faces: { face: number; count: number }[];
}

/** A game, and the moves that brought it there. */
export interface GameUpdate {
  game: GameRecord;
  moves: MoveRecord[];
  result?: GameResult;
  receipt?: Receipt;
  answer?: AnswerRecord;
}

/** Some of a room's games, or those in play. */
export type GamesInRoom = { roomId: string } & ({ ids: string[] } | { status: "active" });

/**
 * Saved whole or not at all. A record's `version` is one more than the version it replaces.
 *
 * An amendment is applied to whatever is stored at that moment, so it never loses a race. It must
 * raise the version, and may be called twice.
 */
export interface Change {
  /** New, if its version is 1. */
  room?: RoomRecord;
  updated?: GameUpdate;
  created?: GameUpdate[];
  deleted?: GameKeys;
  amendedRoom?: { id: string; amend(room: RoomRecord): RoomRecord };
  amendedGames?: GamesInRoom & { amend(game: GameRecord): GameRecord };
  /** The custom variant of the created games, stored again in case it has just been deleted. */
  variant?: { variant: Variant; usedAt: number };
  /** The same, for their quiz. */
  quiz?: { quiz: Quiz; usedAt: number };
  /** What one member answered in these games. */
  erasedAnswers?: { gameIds: string[]; memberId: string };
  /** A member's return code goes with their token. */
  revoked?: Omit<TokenRecord, "hash">;
  granted?: TokenRecord[];
  returnCode?: ReturnCode;
  /** Whether what it replaces must leave the database's files at once. */
  erases?: boolean;
}

export type GameKeys = Pick<GameRecord, "id" | "partyId" | "roomId">;

export type GamesOf =
  | { roomId: string }
  | { variantId: string }
  | { quizId: string }
  | { idleSince: number }
  | { id: string };

export interface GamePage {
  status?: GameStatus;
  /** Only games in which this member has a seat. */
  memberId?: string;
  isOldestFirst?: boolean;
  /** Only the games that follow this one. */
  after?: string;
  limit: number;
}

/**
 * A write resolves only once it is on disk. Any call rejects with the `busy` problem while the
 * database is locked, full or out of reach.
 */
export interface Store {
  /** False, with nothing saved, if the room or the updated game has changed or gone since it was read. */
  save(change: Change): Promise<boolean>;
  getGame(id: string): Promise<GameRecord | undefined>;
  /** Those that exist, in no order. */
  getGames(ids: string[]): Promise<GameRecord[]>;
  getMoves(gameId: string, after: number, limit: number): Promise<MoveRecord[]>;
  getReceipt(gameId: string, keyHash: string): Promise<Receipt | undefined>;
  getHolder(partyId: string, tokenHash: string, gameId?: string): Promise<string | undefined>;
  /** The ids of games whose deadline has come, the longest overdue first. */
  listOverdue(now: number, limit: number): Promise<string[]>;
  /** Calls back after a game, or a room or any of its games, may have changed. Returns the function that unsubscribes. */
  subscribe(id: string, listener: () => void): () => void;

  getRoom(id: string): Promise<RoomRecord | undefined>;
  getRoomByCode(code: string): Promise<RoomRecord | undefined>;
  /** Newest first, unless it is asked otherwise. */
  listRoomGames(roomId: string, page: GamePage): Promise<GameRecord[]>;
  getReturnCode(hash: string): Promise<ReturnCode | undefined>;
  /** Deletes up to `limit` of them, and says which. */
  deleteGames(of: GamesOf, limit: number): Promise<GameKeys[]>;
  /** With its tokens, and any games that it still has. */
  deleteRoom(id: string): Promise<void>;

  /** Marks the variant as used, and says whether it is new. */
  saveVariant(variant: Variant, usedAt: number): Promise<boolean>;
  getVariant(id: string): Promise<{ variant: Variant; usedAt: number } | undefined>;
  /** False if it is not there, or a game uses it. */
  deleteVariant(id: string): Promise<boolean>;
  getPlayCounts(variantId: string): Promise<PlayCounts>;

  /** These do for a quiz what the ones above do for a variant. */
  saveQuiz(quiz: Quiz, usedAt: number): Promise<void>;
  getQuiz(id: string): Promise<{ quiz: Quiz; usedAt: number } | undefined>;
  deleteQuiz(id: string): Promise<boolean>;
  /** Game by game, oldest first. */
  listAnswers(
    roomId: string,
    after: Pick<ListedAnswer, "gameKey" | "seq">,
    limit: number,
  ): Promise<ListedAnswer[]>;

  /** Each of these deletes up to `limit` rows older than `before`, and says how many. */
  pruneReceipts(before: number, limit: number): Promise<number>;
  /** Only rooms that have no games left. */
  pruneRooms(before: number, limit: number): Promise<number>;
  pruneVariants(before: number, limit: number): Promise<number>;
  pruneQuizzes(before: number, limit: number): Promise<number>;

  countGames(of?: GamesOf): Promise<number>;
  countRooms(): Promise<number>;
  /** Without any write-ahead log. */
  sizeInBytes(): Promise<number>;
  listGameIds(afterId: string, limit: number): Promise<string[]>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** False for commands that only read: they neither create nor upgrade a database. */
  migrate: boolean;
  /** For PostgreSQL. */
  poolSize?: number;
  warn?(message: string): void;
}
