import type { GameState, Move } from "../api/engine/game.ts";
import type { PlayerType } from "../api/engine/seats.ts";
import type { Variant } from "../api/engine/variant.ts";

export interface Seat {
  name: string;
  type: PlayerType;
  /** Kept when the player leaves, so that leaving is safe to repeat. */
  tokenHash: string | null;
}

/** Times are milliseconds since 1970. */
export interface GameRecord {
  id: string;
  variantId: string;
  version: number;
  status: "active" | "finished" | "abandoned";
  seats: Seat[];
  state: GameState;
  /** The same in a game and all its rematches. */
  hostTokenHash: string;
  diceMode: "fair" | "seeded" | "manual";
  secret: string | null;
  rematchId: string | null;
  createdAt: number;
  updatedAt: number;
}

export interface MoveRecord extends Move {
  entropy: string;
  at: number;
}

/** The first answer to a roll that had an idempotency key. */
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

export interface NewGame {
  game: GameRecord;
  moves: MoveRecord[];
  result?: GameResult;
}

/** Saved whole or not at all. `game.version` is one more than the version it replaces. */
export interface GameChange extends NewGame {
  receipt?: Receipt;
  rematch?: NewGame;
  /** Stops working in the games before this one, and is replaced in the rematches after it. */
  replacedToken?: { oldHash: string; newHash: string };
}

/**
 * A write resolves only once it is on disk. Any call rejects with the `busy` problem while the
 * database is locked, full or out of reach.
 */
export interface Store {
  insertGame(game: NewGame): Promise<void>;
  getGame(id: string): Promise<GameRecord | undefined>;
  /** False if the game has changed or gone since it was read. */
  updateGame(change: GameChange): Promise<boolean>;
  deleteGame(id: string): Promise<void>;
  getMoves(gameId: string, after: number, limit: number): Promise<MoveRecord[]>;
  getReceipt(gameId: string, keyHash: string): Promise<Receipt | undefined>;
  /** Calls back after the game may have changed. Returns the function that unsubscribes. */
  subscribe(gameId: string, listener: () => void): () => void;

  /** Marks the variant as used, and says whether it is new. */
  saveVariant(variant: Variant, usedAt: number): Promise<boolean>;
  getVariant(id: string): Promise<{ variant: Variant; usedAt: number } | undefined>;
  getPlayCounts(variantId: string): Promise<PlayCounts>;

  /** Each of these three deletes up to `limit` rows older than `before`, and says how many. */
  pruneReceipts(before: number, limit: number): Promise<number>;
  pruneGames(before: number, limit: number): Promise<number>;
  pruneVariants(before: number, limit: number): Promise<number>;

  countGames(): Promise<number>;
  listGameIds(afterId: string, limit: number): Promise<string[]>;
  ping(): Promise<void>;
  close(): Promise<void>;
}

export interface OpenOptions {
  /** False for commands that only read: they neither create nor upgrade a database. */
  migrate: boolean;
}
