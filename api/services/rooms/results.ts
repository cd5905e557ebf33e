import type { GameRecord, MoveRecord } from "../../../db/store.ts";
import { type CsvStyle, csvHeading, csvRowsOf } from "../../csv.ts";
import { placeOf, standingRolls } from "../../engine/game.ts";
import { dayOf, fileName } from "../../languages/file-names.ts";
import type { Language } from "../../languages/languages.ts";
import { createCache } from "../../load/cache.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_BYTES } from "../../load/limits.ts";
import { takeTurn } from "../../load/turns.ts";
import type { Context } from "../commit.ts";
import { wholeLog } from "../games/log.ts";
import { gameView } from "../games/views.ts";
import { namesIn } from "../games/wording.ts";
import { pagesOfGames } from "./history.ts";
import { enterRoom, type RoomAccess } from "./room.ts";

export const RESULT_COLUMNS = [
  "gameId",
  "table",
  "variant",
  "status",
  "seat",
  "memberId",
  "name",
  "start",
  "place",
  "square",
  "rolls",
  "ladders",
  "snakes",
  "endedAt",
];

/** What the rolls that stand in one game add up to. */
interface Summary {
  seats: { rolls: number; ladders: number; snakes: number }[];
  /** By seat: the move that settled its place. */
  placedAt: (number | undefined)[];
  /** `[n]` counts the face n + 1. It has gaps. */
  faces: number[];
  winningRound?: number;
}

interface Group {
  variant: string;
  players: number;
  games: number;
  wins: number[];
  rounds: number[];
  faces: number[];
}

function summaryOf(game: GameRecord, log: MoveRecord[]): Summary {
  const rolls = standingRolls(log);
  const faces: number[] = [];
  for (const roll of rolls)
    for (const face of roll.faces) faces[face - 1] = (faces[face - 1] ?? 0) + 1;
  const seats = game.seats.map((_, seat) => {
    const own = rolls.filter((roll) => roll.seat === seat);
    const jumps = own.flatMap((roll) => roll.jumps);
    const ladders = jumps.filter(({ type }) => type === "ladder").length;
    return { rolls: own.length, ladders, snakes: jumps.length - ladders };
  });
  return {
    seats,
    // The last place is settled by someone else's roll.
    placedAt: seats.map(
      (_, seat) => (rolls.find((roll) => roll.seat === seat && roll.place) ?? rolls.at(-1))?.seq,
    ),
    faces,
    winningRound: rolls.find(({ won }) => won)?.round,
  };
}

function addTo(group: Group, winnerSeat: number, { winningRound = 0, faces }: Summary): void {
  group.games++;
  group.wins[winnerSeat] = (group.wins[winnerSeat] ?? 0) + 1;
  while (group.rounds.length <= winningRound) group.rounds.push(0);
  group.rounds[winningRound] = (group.rounds[winningRound] ?? 0) + 1;
  group.faces = group.faces.map((count, face) => count + (faces[face] ?? 0));
}

/** A room's results. Each game's log is read once, and its summary kept. */
export function createRoomResults(context: Context) {
  const { store, variants } = context;
  const summaries = createCache<Summary>(
    CACHE_BYTES.gameSummaries,
    ({ seats, faces }) => 300 + 60 * seats.length + 8 * faces.length,
  );

  const summarise = (client: Client, game: GameRecord) =>
    summaries(`${game.id} ${game.state.moveCount}`, async () => {
      await takeTurn(client);
      return summaryOf(game, await wholeLog(store, client, game));
    });

  async function* csvOf(
    client: Client,
    pages: AsyncIterable<GameRecord[]>,
    { language, separator }: CsvStyle,
  ) {
    yield csvHeading(RESULT_COLUMNS, separator);
    for await (const page of pages) {
      const rows = [];
      for (const game of page)
        if (game.status !== "active")
          rows.push(...rowsOf(game, await summarise(client, game), language));
      yield csvRowsOf(RESULT_COLUMNS, rows, separator);
    }
  }

  async function count(
    client: Client,
    groups: Map<string, Group>,
    game: GameRecord,
  ): Promise<void> {
    const [winnerSeat] = game.state.finishers;
    const { id: variant, rules } = (await variants.get(game.variantId)).variant;
    const isTypical = !game.quiz && game.seats.every(({ start }) => start === rules.start);
    if (winnerSeat === undefined || !isTypical) return;
    const players = game.seats.length;
    const wins = Array<number>(players).fill(0);
    const faces = Array<number>(rules.sides).fill(0);
    const key = `${variant} ${players}`;
    const group = groups.get(key) ?? { variant, players, games: 0, wins, rounds: [], faces };
    groups.set(key, group);
    addTo(group, winnerSeat, await summarise(client, game));
  }

  return {
    async stats(access: RoomAccess): Promise<{ groups: Group[] }> {
      const { room } = await enterRoom(context, access);
      const groups = new Map<string, Group>();
      for await (const page of pagesOfGames(store, access.client, room.id))
        for (const game of page) await count(access.client, groups, game);
      return { groups: [...groups.values()] };
    },

    async csv(access: RoomAccess, style: CsvStyle) {
      const { room } = await enterRoom(context, access);
      const pages = pagesOfGames(store, access.client, room.id);
      const name = fileName(room.name, "results", dayOf(context.clock()));
      return { name, rows: csvOf(access.client, pages, style) };
    },
  };
}

function rowsOf(game: GameRecord, summary: Summary, language: Language) {
  const { players, endedAt } = gameView(game);
  const names = namesIn(language, players);
  // As in the standings, a place that the computer made for someone who had left is nobody's.
  const hadLeft = (leftAt: number | null, seat: number) =>
    leftAt !== null && leftAt < (summary.placedAt[seat] ?? 0);
  return game.seats.map(({ memberId, start, leftAt }, seat) => ({
    gameId: game.id,
    table: game.table,
    variant: game.variantId,
    status: game.status,
    seat,
    memberId,
    name: names[seat],
    start,
    place: hadLeft(leftAt, seat) ? null : placeOf(game.state, seat),
    square: game.state.positions[seat],
    ...summary.seats[seat],
    endedAt,
  }));
}
