import { bigint, index, integer, json, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import type { Variant } from "../../api/engine/variant.ts";
import type { GameRecord, MoveRecord } from "../store.ts";

const big = (name: string) => bigint(name, { mode: "number" });

export const games = pgTable(
  "games",
  {
    key: big("key").primaryKey().generatedAlwaysAsIdentity(),
    id: text().notNull().unique(),
    variantId: text("variant_id").notNull(),
    version: integer().notNull(),
    status: text().$type<GameRecord["status"]>().notNull(),
    seats: json().$type<GameRecord["seats"]>().notNull(),
    state: json().$type<GameRecord["state"]>().notNull(),
    hostTokenHash: text("host_token_hash").notNull(),
    diceMode: text("dice_mode").$type<GameRecord["diceMode"]>().notNull(),
    secret: text(),
    rematchId: text("rematch_id"),
    createdAt: big("created_at").notNull(),
    updatedAt: big("updated_at").notNull(),
  },
  (table) => [
    index("games_variant").on(table.variantId),
    index("games_host").on(table.hostTokenHash),
    index("games_created").on(table.createdAt),
  ],
);

const gameKey = () =>
  big("game_key")
    .notNull()
    .references(() => games.key, { onDelete: "cascade" });

export const moves = pgTable(
  "moves",
  { gameKey: gameKey(), seq: integer().notNull(), move: json().$type<MoveRecord>().notNull() },
  (table) => [primaryKey({ columns: [table.gameKey, table.seq] })],
);

export const receipts = pgTable(
  "receipts",
  {
    gameKey: gameKey(),
    keyHash: text("key_hash").notNull(),
    requestHash: text("request_hash").notNull(),
    answer: text().notNull(),
    createdAt: big("created_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.gameKey, table.keyHash] }),
    index("receipts_created").on(table.createdAt),
  ],
);

export const variants = pgTable(
  "variants",
  {
    id: text().primaryKey(),
    variant: json().$type<Variant>().notNull(),
    usedAt: big("used_at").notNull(),
  },
  (table) => [index("variants_used").on(table.usedAt)],
);

export const winCounts = pgTable(
  "win_counts",
  {
    variantId: text("variant_id").notNull(),
    players: integer().notNull(),
    seat: integer().notNull(),
    games: big("games").notNull(),
    rounds: big("rounds").notNull(),
  },
  (table) => [primaryKey({ columns: [table.variantId, table.players, table.seat] })],
);

export const faceCounts = pgTable(
  "face_counts",
  {
    variantId: text("variant_id").notNull(),
    face: integer().notNull(),
    count: big("count").notNull(),
  },
  (table) => [primaryKey({ columns: [table.variantId, table.face] })],
);
