/* Every limit on what an address may cost, and every cache's size. The manual's table is made from this. */

export interface Limit {
  most: number;
  what: string;
  /** What a request past it gets. */
  past: string;
  /** Others share a quarter as many again. See `shared-limit.ts`. */
  isShared?: boolean;
}

export const LIMITS = {
  storedMegabytes: { most: 20, what: "megabytes stored in a minute", past: "429" },
  wrongCodes: { most: 60, what: "wrong room codes in a minute", past: "429" },
  bodyKibibytes: { most: 64, what: "KiB in a body", past: "413" },
  quizKibibytes: { most: 1024, what: "KiB in a quiz, or in its sheet", past: "413" },
  requestSeconds: { most: 15, what: "seconds to send a request", past: "The connection is closed" },
  stallSeconds: {
    most: 30,
    what: "seconds for which a full stream is not read",
    past: "It is dropped within as long again, and can resume",
  },
  members: { most: 200, what: "members in a room", past: "422" },
  streams: { most: 5000, what: "event streams open", past: "503", isShared: true },
  simulations: { most: 16, what: "simulations running", past: "503", isShared: true },
  jobs: { most: 400, what: "solves and pictures waiting", past: "503", isShared: true },
  longReads: {
    most: 64,
    what: "calls going through a room's games or a whole log",
    past: "503",
    isShared: true,
  },
  longPlays: {
    most: 8,
    what: "calls waiting to make over 200 computers' moves",
    past: "503",
    isShared: true,
  },
} satisfies Record<string, Limit>;

/** The most that is read, played or written before other requests get their turn. */
export const PAGE = { moves: 200, games: 100, writtenGames: 25, positions: 20, answers: 1000 };

const MEGABYTE = 1024 * 1024;

export const CACHE_BYTES = {
  solutions: 8 * MEGABYTE,
  exactOdds: 8 * MEGABYTE,
  liveTables: 56 * MEGABYTE,
  liveOdds: 2 * MEGABYTE,
  lineUps: MEGABYTE,
  races: 2 * MEGABYTE,
  duels: 8 * MEGABYTE,
  simulations: 4 * MEGABYTE,
  analyses: 2 * MEGABYTE,
  headStarts: 2 * MEGABYTE,
  oddsTables: 4 * MEGABYTE,
  articles: 4 * MEGABYTE,
  quizzes: 16 * MEGABYTE,
  readBoards: MEGABYTE,
  madeBoards: MEGABYTE,
  pictures: 4 * MEGABYTE,
  emptyBoards: 8 * MEGABYTE,
  gameSummaries: 8 * MEGABYTE,
};

export const CACHE_ENTRIES = {
  addresses: 50_000,
  games: 10_000,
  tokens: 20_000,
  /** Of custom variants, taken together. */
  squares: 50_000,
  /** In each thread. The largest take about 10 MB each. */
  chains: 2,
};
