import { isNotNull } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { GameRecord } from "../store.ts";
import type {
  StoredMember,
  StoredMove,
  StoredSeat,
  StoredState,
  StoredVariant,
} from "../upgrade.ts";

export const games = sqliteTable(
  "games",
  {
    // Rises with each game, so the moves of games in play sit together however many are stored.
    key: integer().primaryKey(),
    id: text().notNull().unique(),
    variantId: text("variant_id").notNull(),
    version: integer().notNull(),
    status: text().$type<GameRecord["status"]>().notNull(),
    seats: text({ mode: "json" }).$type<StoredSeat[]>().notNull(),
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
    createdAt: integer("created_at").notNull(),
    updatedAt: integer("updated_at").notNull(),
  },
  // A roll changes no index, unless its game has a timer or a room.
  (table) => [
    index("games_variant").on(table.variantId),
    // Named for the column that parties replaced.
    index("games_host").on(table.partyId),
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
    name: text().notNull(),
    code: text().unique(),
    codeMadeAt: integer("code_made_at").notNull(),
    members: text({ mode: "json" }).$type<StoredMember[]>().notNull(),
    paused: integer({ mode: "boolean" }).notNull().default(false),
    membersMayDeal: integer("members_may_deal", { mode: "boolean" }).notNull().default(false),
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
    variant: text({ mode: "json" }).$type<StoredVariant>().notNull(),
    usedAt: integer("used_at").notNull(),
  },
  (table) => [index("variants_used").on(table.usedAt)],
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
