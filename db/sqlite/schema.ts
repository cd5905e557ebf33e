import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Variant } from "../../api/engine/variant.ts";
import type { GameRecord, MoveRecord } from "../store.ts";

export const games = sqliteTable(
  "games",
  {
    // Rises with each game, so the moves of games in play sit together however many are stored.
    key: integer().primaryKey(),
    id: text().notNull().unique(),
    variantId: text("variant_id").notNull(),
    version: integer().notNull(),
    status: text().$type<GameRecord["status"]>().notNull(),
    seats: text({ mode: "json" }).$type<GameRecord["seats"]>().notNull(),
    state: text({ mode: "json" }).$type<GameRecord["state"]>().notNull(),
    hostTokenHash: text("host_token_hash").notNull(),
    diceMode: text("dice_mode").$type<GameRecord["diceMode"]>().notNull(),
    secret: text(),
    rematchId: text("rematch_id"),
    createdAt: integer("created_at").notNull(),
    updatedAt: integer("updated_at").notNull(),
  },
  // No index is on a column that a roll changes.
  (table) => [
    index("games_variant").on(table.variantId),
    index("games_host").on(table.hostTokenHash),
    index("games_created").on(table.createdAt),
  ],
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
    move: text({ mode: "json" }).$type<MoveRecord>().notNull(),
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
    variant: text({ mode: "json" }).$type<Variant>().notNull(),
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
