import { hash } from "node:crypto";
import { type GameState, startingFrom } from "../../engine/game.ts";
import { pawnsInteract } from "../../engine/rules.ts";
import { identityOf, oddsKeyOf, type Setup, type Variant } from "../../engine/variant.ts";
import { createCache } from "../../load/cache.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_BYTES } from "../../load/limits.ts";
import { memoize } from "../../load/memoize.ts";
import { duelOddsFrom } from "../../odds/duel-odds.ts";
import type { Duel } from "../../odds/exact/duel.ts";
import type { Solution } from "../../odds/exact/solve.ts";
import type { Race, Solo } from "../../odds/figures.ts";
import { type LiveOdds, type LiveTable, liveOddsFrom } from "../../odds/live.ts";
import type { RollTable } from "../../odds/roll-table.ts";
import type { Work } from "../../work/work.ts";

export function exactOddsOf(
  { solo, races, jumps, squares }: Solution,
  variant: string | null,
  players: number,
  race = races[players - 1],
) {
  if (!race) throw new RangeError(`There is no race of ${players}.`);
  return { method: "exact" as const, variant, players, solo, race, jumps, squares };
}

/** Live tables are large, and most boards are played once. One that is in play is asked for at each move. */
const LIVE_TABLE_IDLE_MS = 30_000;

export type ExactOdds = ReturnType<typeof exactOddsOf>;

/** Roughly, and with room for its JSON. */
export const bytesOfOdds = ({ solo, squares = [] }: { solo: Solo; squares?: unknown[] }) =>
  2000 + solo.distribution.length * 80 + squares.length * 300;

const bytesOfTable = ({ next, states }: RollTable) => next.length * 12 + states * 100;

const bytesOfLiveTable = ({ table, transferable }: LiveTable) =>
  bytesOfTable(table) + (transferable?.byteLength ?? 0);

const bytesOfDuel = ({ duel }: { duel?: Duel }) =>
  200 +
  (duel
    ? bytesOfTable(duel.table) +
      duel.moverWins.byteLength +
      duel.race.rounds.distribution.length * 32
    : 0);

const keyOf = (setup: Setup) => hash("sha256", JSON.stringify([identityOf(setup), setup.asking]));

export function createOdds(work: Work) {
  const solutions = createCache<Solution>(CACHE_BYTES.solutions, bytesOfOdds);
  const answers = createCache<ExactOdds>(CACHE_BYTES.exactOdds, bytesOfOdds);
  const liveTables = createCache<LiveTable>(
    CACHE_BYTES.liveTables,
    bytesOfLiveTable,
    LIVE_TABLE_IDLE_MS,
  );
  const stepped = createCache<LiveOdds>(
    CACHE_BYTES.liveOdds,
    ({ next }) => 500 + next.length * 300,
  );
  const tables = createCache<{ meanRolls: number }>(CACHE_BYTES.lineUps, () => 200);
  const races = createCache<Race>(
    CACHE_BYTES.races,
    ({ rounds }) => 500 + rounds.distribution.length * 32,
  );
  const duels = createCache<{ duel?: Duel }>(CACHE_BYTES.duels, bytesOfDuel);
  const readerOf = memoize(liveOddsFrom);

  /** Refuses a setup that cannot be played out. */
  function solve(client: Client, setup: Setup): Promise<Solution> {
    const key = keyOf(setup);
    return solutions(key, () => work.run(client, "solve", key, setup));
  }

  /** Refuses a game that captures would make endless. Without them, it has no rolls of its own. */
  async function tryOpening(client: Client, setup: Setup, opening: GameState) {
    if (!pawnsInteract(setup.rules, opening.positions.length)) return undefined;
    const key = `${keyOf(setup)} ${opening.positions}`;
    return tables(key, () => work.run(client, "tryTable", key, { setup, opening }));
  }

  const tryTable = (client: Client, setup: Setup, players: number) =>
    tryOpening(client, setup, startingFrom(Array<number>(players).fill(setup.rules.start)));

  /** The exact table for two pawns that capture, if there can be one. A stored variant's id is a key. */
  async function duelOf(client: Client, setup: Setup & { id?: string }, players: number) {
    if (players !== 2 || !pawnsInteract(setup.rules, players)) return undefined;
    const key = oddsKeyOf({ id: setup.id ?? keyOf(setup), asking: setup.asking });
    return (await duels(key, () => work.run(client, "duel", key, setup))).duel;
  }

  async function exactOdds(client: Client, setup: Setup, id: string | null, players: number) {
    const solution = await solve(client, setup);
    const key = `${keyOf(setup)} ${players}`;
    if (setup.asking?.bySeat?.length === players) {
      const uneven = await races(key, () => work.run(client, "unevenRace", key, setup));
      return exactOddsOf(solution, id, players, uneven);
    }
    if (!(await tryTable(client, setup, players))) return exactOddsOf(solution, id, players);
    const race =
      (await duelOf(client, setup, players))?.race ??
      (await races(key, () => work.run(client, "race", key, { setup, players })));
    return exactOddsOf(solution, id, players, race);
  }

  return {
    solve,
    tryTable,
    tryOpening,
    duelOf,
    /** Tells the squares, short of the finish, on which a turn can begin. */
    async beginnings(client: Client, setup: Setup) {
      const { squares } = await solve(client, setup);
      return (square: number) => Boolean(squares[square]?.meanTurnsLeft);
    },
    ofSetup: (client: Client, setup: Setup, players: number) =>
      exactOdds(client, setup, null, players),
    ofVariant: (client: Client, variant: Variant, players: number) =>
      answers(`${oddsKeyOf(variant)} ${players}`, () =>
        exactOdds(client, variant, variant.id, players),
      ),

    async live(client: Client, variant: Variant, state: GameState): Promise<LiveOdds> {
      const id = oddsKeyOf(variant);
      if (!pawnsInteract(variant.rules, state.positions.length)) {
        const liveTable = await liveTables(id, () => work.run(client, "liveTable", id, variant));
        if (liveTable.transferable) return readerOf(liveTable)(state);
      }
      const duel = await duelOf(client, variant, state.positions.length);
      const exact = duel && duelOddsFrom(duel, state);
      if (exact) return exact;
      const key = `${id} ${JSON.stringify(state)}`;
      return stepped(key, () => work.run(client, "liveOdds", key, { variant, state }));
    },
  };
}

export type Odds = ReturnType<typeof createOdds>;
