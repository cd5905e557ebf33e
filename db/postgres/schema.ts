import { isNotNull } from "drizzle-orm";
import {
  bigint,
  boolean,
  index,
  integer,
  json,
  pgTable,
  primaryKey,
  text,
} from "drizzle-orm/pg-core";
import type { Quiz } from "../../api/engine/quiz.ts";
import type { GameRecord, QuizInPlay, RoomDefaults } from "../store.ts";
import type {
  StoredMember,
  StoredMove,
  StoredSeat,
  StoredState,
  StoredVariant,
} from "../upgrade.ts";

const big = (name: string) => bigint(name, { mode: "number" });

export const games = pgTable(
  "games",
  {
    key: big("key").primaryKey().generatedAlwaysAsIdentity(),
    id: text().notNull().unique(),
    variantId: text("variant_id").notNull(),
    quizId: text("quiz_id"),
    quiz: json().$type<QuizInPlay>(),
    version: integer().notNull(),
    status: text().$type<GameRecord["status"]>().notNull(),
    seats: json().$type<StoredSeat[]>().notNull(),
    state: json().$type<StoredState>().notNull(),
    partyId: text("party_id").notNull(),
    roomId: text("room_id"),
    table: integer("table_number"),
    paused: boolean().notNull().default(false),
    resumedAt: big("resumed_at"),
    diceMode: text("dice_mode").$type<GameRecord["diceMode"]>().notNull(),
    secret: text(),
    rematchId: text("rematch_id"),
    turnSeconds: integer("turn_seconds"),
    deadline: big("deadline"),
    endedAt: big("ended_at"),
    createdAt: big("created_at").notNull(),
    updatedAt: big("updated_at").notNull(),
  },
  (table) => [
    index("games_variant").on(table.variantId),
    // Named for the column that parties replaced.
    index("games_host").on(table.partyId),
    index("games_quiz").on(table.quizId).where(isNotNull(table.quizId)),
    index("games_created").on(table.createdAt),
    index("games_room").on(table.roomId, table.key).where(isNotNull(table.roomId)),
    index("games_room_status")
      .on(table.roomId, table.status, table.key)
      .where(isNotNull(table.roomId)),
    index("games_deadline").on(table.deadline).where(isNotNull(table.deadline)),
  ],
);

export const rooms = pgTable(
  "rooms",
  {
    id: text().primaryKey(),
    version: integer().notNull(),
    name: text().notNull(),
    code: text().unique(),
    codeMadeAt: big("code_made_at").notNull(),
    members: json().$type<StoredMember[]>().notNull(),
    paused: boolean().notNull().default(false),
    membersMayDeal: boolean("members_may_deal").notNull().default(false),
    defaults: json().$type<RoomDefaults>().notNull().default({}),
    lastTable: integer("last_table").notNull().default(0),
    createdAt: big("created_at").notNull(),
    updatedAt: big("updated_at").notNull(),
  },
  (table) => [index("rooms_updated").on(table.updatedAt)],
);

export const tokens = pgTable(
  "tokens",
  {
    partyId: text("party_id").notNull(),
    hash: text().notNull(),
    holder: text().notNull(),
    // It is of no use in games before this one.
    firstGameKey: big("first_game_key").notNull(),
  },
  (table) => [primaryKey({ columns: [table.partyId, table.hash] })],
);

export const returnCodes = pgTable(
  "return_codes",
  {
    roomId: text("room_id").notNull(),
    memberId: text("member_id").notNull(),
    hash: text().notNull().unique(),
    expiresAt: big("expires_at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.roomId, table.memberId] })],
);

const gameKey = () =>
  big("game_key")
    .notNull()
    .references(() => games.key, { onDelete: "cascade" });

export const moves = pgTable(
  "moves",
  { gameKey: gameKey(), seq: integer().notNull(), move: json().$type<StoredMove>().notNull() },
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
    variant: json().$type<StoredVariant>().notNull(),
    usedAt: big("used_at").notNull(),
  },
  (table) => [index("variants_used").on(table.usedAt)],
);

export const quizzes = pgTable(
  "quizzes",
  {
    id: text().primaryKey(),
    quiz: json().$type<Quiz>().notNull(),
    usedAt: big("used_at").notNull(),
  },
  (table) => [index("quizzes_used").on(table.usedAt)],
);

export const answers = pgTable(
  "answers",
  {
    gameKey: gameKey(),
    seq: integer().notNull(),
    memberId: text("member_id").notNull(),
    question: text().notNull(),
    given: text().notNull(),
    isRight: boolean("is_right").notNull(),
    at: big("at").notNull(),
  },
  (table) => [primaryKey({ columns: [table.gameKey, table.seq] })],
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
