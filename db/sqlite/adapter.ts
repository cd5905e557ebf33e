import { and, count, desc, eq, getTableColumns, gt, like, lt } from "drizzle-orm";
import { drizzle } from "drizzle-orm/better-sqlite3";
import type { Quiz } from "../../api/engine/quiz.ts";
import { type Steps, type Transact, writerOn } from "../changes.ts";
import type { GameRecord, OpenOptions, Store } from "../store.ts";
import {
  type StoredVariant,
  upgradeGame,
  upgradeMove,
  upgradeReceipt,
  upgradeRoom,
  upgradeVariant,
} from "../upgrade.ts";
import { createWatchers } from "../watchers.ts";
import { connect, translate } from "./connection.ts";
import { logEmptier } from "./empty-log.ts";
import { groupCommit } from "./group-commit.ts";
import { noticeOtherWriters } from "./other-writers.ts";
import { holderKey, recentRows } from "./recent.ts";
import {
  answers,
  faceCounts,
  games,
  quizzes,
  returnCodes,
  rooms,
  variants,
  winCounts,
} from "./schema.ts";
import { jsonIn, valueIn } from "./slots.ts";
import { gameColumns, key, prepareStatements, roomColumns } from "./statements.ts";
import { prepareWrites, where } from "./writes.ts";

/** Every statement has its result at once. */
function runAtOnce<T>(steps: Steps<T>): T {
  let step = steps.next();
  while (!step.done) step = steps.next(step.value);
  return step.value;
}

export async function open(
  path: string,
  migrationsFolder: string,
  options: OpenOptions,
): Promise<Store> {
  const client = connect(path, migrationsFolder, options);
  const db = drizzle(client);
  const statements = prepareStatements(db);
  const { write, flush } = groupCommit(client);
  const watchers = createWatchers();
  const log = logEmptier(client, options.warn);
  // A crash, or the delete command, may have left what was erased in the log.
  if (options.migrate) log.empty();
  const stopNoticing = noticeOtherWriters(
    client,
    () => {
      watchers.notifyAll();
      if (options.migrate) log.empty();
    },
    options.warn,
  );
  const recent = recentRows(client);
  const writes = prepareWrites(db, statements, (id) => recent.games.peek(id));

  async function read<T>(query: () => T): Promise<T> {
    try {
      return query();
    } catch (error) {
      throw translate(error);
    }
  }

  function getGame(id: string): GameRecord | undefined {
    recent.check();
    const known = recent.games.get(id);
    if (known) return known;
    const row = statements.getGame.get({ id });
    const game = row && upgradeGame(row);
    recent.games.set(id, game);
    return game;
  }

  function getHolder(partyId: string, hash: string, id = ""): string | undefined {
    recent.check();
    const known = recent.holders.get(holderKey(partyId, hash, id));
    if (known) return known;
    const holder = statements.getHolder.get({ partyId, hash, id })?.holder;
    recent.holders.set(holderKey(partyId, hash, id), holder);
    return holder;
  }

  const transact: Transact = async (steps) => {
    const outcome = await write(() => runAtOnce(steps(writes)));
    const { value, topics = [], erases } = outcome;
    recent.learnFrom(outcome);
    for (const topic of topics) watchers.notify(topic);
    if (erases) log.empty();
    return value;
  };

  return {
    ...writerOn(transact),
    getGame: (id) => read(() => getGame(id)),
    getGames: (ids) => read(() => ids.flatMap((id) => getGame(id) ?? [])),
    getMoves: (id, after, limit) =>
      read(() => statements.getMoves.all({ id, after, limit }).map((row) => upgradeMove(row.move))),
    getReceipt: (id, keyHash) =>
      read(() => statements.getReceipt.all({ id, keyHash }).map(upgradeReceipt)[0]),
    getHolder: (partyId, hash, gameId) => read(() => getHolder(partyId, hash, gameId)),
    listOverdue: (now, limit) =>
      read(() => statements.listOverdue.all({ now, limit }).map(({ id }) => id)),
    subscribe: watchers.subscribe,

    getRoom: (id) => read(() => statements.getRoom.all({ id }).map(upgradeRoom)[0]),
    getRoomByCode: (code) =>
      read(
        () =>
          db.select(roomColumns).from(rooms).where(eq(rooms.code, code)).all().map(upgradeRoom)[0],
      ),
    getReturnCode: (hash) =>
      read(() => db.select().from(returnCodes).where(eq(returnCodes.hash, hash)).get()),
    listRoomGames: (roomId, { status, memberId, isOldestFirst, after, limit }) =>
      read(() => {
        const cursor = (id: string) => db.select({ key }).from(games).where(eq(games.id, id));
        const wanted = and(
          eq(games.roomId, roomId),
          status && eq(games.status, status),
          memberId ? like(jsonIn(games.seatsSlot), `%"memberId":"${memberId}"%`) : undefined,
          after ? (isOldestFirst ? gt : lt)(key, cursor(after)) : undefined,
        );
        const page = db
          .select(gameColumns)
          .from(games)
          .where(wanted)
          .orderBy(isOldestFirst ? key : desc(key));
        return page.limit(limit).all().map(upgradeGame);
      }),

    getVariant: (id) =>
      read(() => {
        const columns = {
          variant: valueIn<StoredVariant>(variants.variantSlot),
          usedAt: variants.usedAt,
        };
        const row = db.select(columns).from(variants).where(eq(variants.id, id)).get();
        return row && { ...row, variant: upgradeVariant(row.variant) };
      }),
    getPlayCounts: (id) =>
      read(() => ({
        wins: db.select().from(winCounts).where(eq(winCounts.variantId, id)).all(),
        faces: db.select().from(faceCounts).where(eq(faceCounts.variantId, id)).all(),
      })),

    getQuiz: (id) =>
      read(() => {
        const columns = { quiz: valueIn<Quiz>(quizzes.quizSlot), usedAt: quizzes.usedAt };
        return db.select(columns).from(quizzes).where(eq(quizzes.id, id)).get();
      }),
    listAnswers: (roomId, after, limit) =>
      read(() => {
        const { givenSlot, ...columns } = getTableColumns(answers);
        return db
          .select({ ...columns, given: valueIn<string>(givenSlot), gameId: games.id })
          .from(games)
          .innerJoin(answers, eq(answers.gameKey, key))
          .where(where.answersAfter(roomId, after))
          .orderBy(key, answers.seq)
          .limit(limit)
          .all();
      }),

    countGames: (of) =>
      read(
        () =>
          db
            .select({ total: count() })
            .from(games)
            .where(of && where.gamesOf(of))
            .get()?.total ?? 0,
      ),
    countRooms: () => read(() => db.select({ total: count() }).from(rooms).get()?.total ?? 0),
    sizeInBytes: () =>
      read(() => {
        const numberOf = (pragma: string) => Number(client.pragma(pragma, { simple: true }));
        return numberOf("page_count") * numberOf("page_size");
      }),
    listGameIds: (afterId, limit) =>
      read(() => {
        const page = db
          .select({ id: games.id })
          .from(games)
          .where(gt(games.id, afterId))
          .orderBy(games.id)
          .limit(limit);
        return page.all().map(({ id }) => id);
      }),
    // Changes nothing, but has to be written.
    ping: () => write(() => void client.pragma("user_version = 0")),
    async close() {
      stopNoticing();
      flush();
      await log.finish();
      client.close();
    },
  };
}
