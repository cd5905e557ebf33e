import { isNotNull, sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { GameRecord, QuizInPlay, RoomDefaults } from "../store.ts";
import type { StoredMove, StoredState } from "../upgrade.ts";

/** Everything that holds a name. `slots.ts` says why, and triggers free a slot when its row lets go of it. */
export const slots = sqliteTable(
  "slots",
  {
    key: integer().primaryKey(),
    isFree: integer("is_free", { mode: "boolean" }).notNull(),
    /** In bytes. It never changes, and `json` is padded to it with spaces. */
    size: integer().notNull(),
    json: text().notNull(),
  },
  (table) => [index("slots_free").on(table.size).where(sql`is_free`)],
);

export const games = sqliteTable(
  "games",
  {
    // Rises with each game, so the moves of games in play sit together however many are stored.
    key: integer().primaryKey(),
    id: text().notNull().unique(),
    variantId: text("variant_id").notNull(),
    quizId: text("quiz_id"),
    quiz: text({ mode: "json" }).$type<QuizInPlay>(),
    version: integer().notNull(),
    status: text().$type<GameRecord["status"]>().notNull(),
    seatsSlot: integer("seats_slot").notNull(),
    state: text({ mode: "json" }).$type<StoredState>().notNull(),
    partyId: text("party_id").notNull(),
    roomId: text("room_id"),
    table: integer("table_number"),
    paused: integer({ mode: "boolean" }).notNull().default(false),
    resumedAt: integer("resumed_at"),
    diceMode: text("dice_mode").$type<GameRecord["diceMode"]>().notNull(),
    secret: text(),
    rematchId: text("rematch_id"),
    turnSeconds: integer("turn_seconds"),
    deadline: integer("deadline"),
    endedAt: integer("ended_at"),
    createdAt: integer("created_at").notNull(),
    updatedAt: integer("updated_at").notNull(),
  },
  // A roll changes no index, unless its game has a timer or a room.
  (table) => [
    index("games_variant").on(table.variantId),
    index("games_party").on(table.partyId),
    index("games_quiz").on(table.quizId).where(isNotNull(table.quizId)),
    index("games_created").on(table.createdAt),
    index("games_room").on(table.roomId, table.key).where(isNotNull(table.roomId)),
    index("games_room_status")
      .on(table.roomId, table.status, table.key)
      .where(isNotNull(table.roomId)),
    index("games_deadline").on(table.deadline).where(isNotNull(table.deadline)),
  ],
);

export const rooms = sqliteTable(
  "rooms",
  {
    id: text().primaryKey(),
    version: integer().notNull(),
    nameSlot: integer("name_slot").notNull(),
    code: text().unique(),
    codeMadeAt: integer("code_made_at").notNull(),
    membersSlot: integer("members_slot").notNull(),
    paused: integer({ mode: "boolean" }).notNull().default(false),
    membersMayDeal: integer("members_may_deal", { mode: "boolean" }).notNull().default(false),
    defaults: text({ mode: "json" }).$type<RoomDefaults>().notNull().default({}),
    lastTable: integer("last_table").notNull().default(0),
    createdAt: integer("created_at").notNull(),
    updatedAt: integer("updated_at").notNull(),
  },
  (table) => [index("rooms_updated").on(table.updatedAt)],
);

export const tokens = sqliteTable(
  "tokens",
  {
    partyId: text("party_id").notNull(),
    hash: text().notNull(),
    holder: text().notNull(),
    // It is of no use in games before this one.
    firstGameKey: integer("first_game_key").notNull(),
  },
  (table) => [primaryKey({ columns: [table.partyId, table.hash] })],
);

export const returnCodes = sqliteTable(
  "return_codes",
  {
    roomId: text("room_id").notNull(),
    memberId: text("member_id").notNull(),
    hash: text().notNull().unique(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.roomId, table.memberId] })],
);

const gameKey = () =>
  integer("game_key")
    .notNull()
    .references(() => games.key, { onDelete: "cascade" });

export const moves = sqliteTable(
  "moves",
  {
    gameKey: gameKey(),
    seq: integer().notNull(),
    move: text({ mode: "json" }).$type<StoredMove>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameKey, table.seq] })],
);

export const receipts = sqliteTable(
  "receipts",
  {
    gameKey: gameKey(),
    keyHash: text("key_hash").notNull(),
    requestHash: text("request_hash").notNull(),
    answer: text().notNull(),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameKey, table.keyHash] }),
    index("receipts_created").on(table.createdAt),
  ],
);

export const variants = sqliteTable(
  "variants",
  {
    id: text().primaryKey(),
    variantSlot: integer("variant_slot").notNull(),
    usedAt: integer("used_at").notNull(),
  },
  (table) => [index("variants_used").on(table.usedAt)],
);

export const quizzes = sqliteTable(
  "quizzes",
  {
    id: text().primaryKey(),
    quizSlot: integer("quiz_slot").notNull(),
    usedAt: integer("used_at").notNull(),
  },
  (table) => [index("quizzes_used").on(table.usedAt)],
);

export const answers = sqliteTable(
  "answers",
  {
    gameKey: gameKey(),
    seq: integer().notNull(),
    memberId: text("member_id").notNull(),
    question: text().notNull(),
    givenSlot: integer("given_slot").notNull(),
    isRight: integer("is_right", { mode: "boolean" }).notNull(),
    at: integer("at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameKey, table.seq] })],
);

export const winCounts = sqliteTable(
  "win_counts",
  {
    variantId: text("variant_id").notNull(),
    players: integer().notNull(),
    seat: integer().notNull(),
    games: integer().notNull(),
    rounds: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.variantId, table.players, table.seat] })],
);

export const faceCounts = sqliteTable(
  "face_counts",
  {
    variantId: text("variant_id").notNull(),
    face: integer().notNull(),
    count: integer().notNull(),
  },
  (table) => [primaryKey({ columns: [table.variantId, table.face] })],
);
