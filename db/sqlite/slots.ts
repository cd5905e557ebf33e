/*
 * Names must leave the file when they are erased. `secure_delete` is not enough: when a row grows,
 * or one is inserted or deleted, SQLite moves its neighbours between pages, and leaves copies in
 * the space that they left. So whatever holds a name is kept in a slot: a row that is added at
 * the end of its table, and is never resized or deleted. It never moves, and has no copies.
 * Erasing overwrites it where it is, and it is then free for something else.
 */
import { and, between, eq, gte, type SQL, sql } from "drizzle-orm";
import type { BetterSQLite3Database } from "drizzle-orm/better-sqlite3";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { slots } from "./schema.ts";

/** A new slot has room for its value to grow, so that it is seldom exchanged for a larger one. */
const ROOM_TO_GROW = 1.125;
const SPARE_BYTES = 16;

export const jsonIn = (slot: SQLiteColumn) => sql`(select json from ${slots} where key = ${slot})`;

/** A column's value, read from its slot. */
export const valueIn = <T>(slot: SQLiteColumn): SQL<T> =>
  jsonIn(slot).mapWith((json): T => JSON.parse(json));

/** Each must run within a transaction. */
export function prepareSlots(db: BetterSQLite3Database) {
  const key = sql.placeholder("key");
  const json = sql.placeholder("json");
  const bytes = sql.placeholder("bytes");
  const size = sql.placeholder("size");
  const paddedTo = (length: unknown) => sql`${json} || printf('%*s', ${length} - ${bytes}, '')`;
  const overwrite = db
    .update(slots)
    .set({ isFree: false, json: paddedTo(slots.size) })
    .where(and(eq(slots.key, key), gte(slots.size, bytes)))
    .prepare();
  const findFree = db
    .select({ key: slots.key })
    .from(slots)
    .where(and(sql`is_free`, between(slots.size, bytes, sql`2 * ${size}`)))
    .orderBy(slots.size)
    .limit(1)
    .prepare();
  const append = db
    .insert(slots)
    .values({ isFree: false, size, json: paddedTo(size) })
    .prepare();

  /** Gives the slot that holds the value: `current`, if it still fits there. */
  return function keep(value: unknown, current?: number): number {
    const text = JSON.stringify(value);
    const length = Buffer.byteLength(text);
    const sizes = { bytes: length, size: Math.ceil(length * ROOM_TO_GROW) + SPARE_BYTES };
    const fitsIn = (slot: number) => overwrite.run({ key: slot, json: text, ...sizes }).changes > 0;
    if (current !== undefined && fitsIn(current)) return current;
    const free = findFree.get(sizes);
    if (free && fitsIn(free.key)) return free.key;
    return Number(append.run({ json: text, ...sizes }).lastInsertRowid);
  };
}
