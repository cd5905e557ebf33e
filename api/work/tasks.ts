import { LRUCache } from "lru-cache";
import type { Upload } from "../board-text/decode.ts";
import { figuresCsv, type Separator } from "../csv.ts";
import { boardSvg, type Picture } from "../drawing/board-svg.ts";
import type { Grid } from "../drawing/geometry.ts";
import { pawnPatches } from "../drawing/pawns.ts";
import type { GameState } from "../engine/game.ts";
import { courseOf } from "../engine/step.ts";
import { oddsKeyOf, type Setup, setupsBySeat, type Variant } from "../engine/variant.ts";
import { generate, type Order } from "../generator/generate.ts";
import { wordsIn } from "../languages/catalogues.ts";
import type { Language } from "../languages/languages.ts";
import { CACHE_ENTRIES } from "../load/limits.ts";
import { analyse, transitionsOf } from "../odds/analysis.ts";
import { simulatedCaptureRace } from "../odds/capture-race.ts";
import { type CheckStop, chainOf } from "../odds/exact/chain.ts";
import { solveDuel } from "../odds/exact/duel.ts";
import { headStarts } from "../odds/exact/head-starts.ts";
import { solve, unevenRace } from "../odds/exact/solve.ts";
import { liveOddsAfresh, liveTableOf } from "../odds/live.ts";
import { occupancyOf } from "../odds/occupancy.ts";
import { rollTableOf } from "../odds/roll-table.ts";
import { type Chunk, simulatorOf } from "../odds/simulation/simulator.ts";
import { tryTable } from "../odds/simulation/whole-games.ts";
import { type BandedPng, encodePng, toBands } from "../pictures/png-bands.ts";
import { rasterize } from "../pictures/rasterize.ts";
import { occupancyTable } from "../services/odds/tables.ts";

interface Table {
  setup: Setup;
  players: number;
}

type WordedPicture = Picture & { language?: Language };

const svgOf = (picture: WordedPicture) => boardSvg(picture, wordsIn(picture.language));

/** Builds something once per variant. */
function perVariant<T extends object>(build: (variant: Variant) => T): (variant: Variant) => T {
  const cache = new LRUCache<string, T, Variant>({
    max: CACHE_ENTRIES.chains,
    memoMethod: (_id, _stale, { context }) => build(context),
  });
  return (variant) => cache.memo(oddsKeyOf(variant), { context: variant });
}

/** What a thread can do. An answer's `transferable` is moved between threads, where the rest is copied. */
export function createTasks(checkStop: CheckStop, extraFonts: string[]) {
  const bandsOf = async (picture: WordedPicture) =>
    toBands(await rasterize(svgOf(picture), extraFonts));
  const chainFor = perVariant((variant) => chainOf(courseOf(variant), checkStop));
  const simulatorFor = perVariant(simulatorOf);
  return {
    solve: (setup: Setup) => solve(setup, checkStop),
    liveTable: (setup: Setup) => liveTableOf(chainOf(courseOf(setup), checkStop)),
    liveOdds: (input: { variant: Variant; state: GameState }) =>
      liveOddsAfresh(chainFor(input.variant), input.state),
    tryTable: ({ setup, opening }: { setup: Setup; opening: GameState }) =>
      tryTable(rollTableOf(courseOf(setup)), opening, checkStop),
    headStarts: (input: { variant: Variant; players: number; seat: number }) =>
      headStarts(chainFor(input.variant), input.players, input.seat),
    race: ({ setup, players }: Table) =>
      simulatedCaptureRace({ table: rollTableOf(courseOf(setup)), checkStop }, players),
    unevenRace: (setup: Setup) => unevenRace(setupsBySeat(setup), checkStop),
    duel: (setup: Setup) => ({ duel: solveDuel(chainOf(courseOf(setup), checkStop)) }),
    analyse: (setup: Setup) => analyse(setup, checkStop),
    transitions({ variant, separator }: { variant: Variant; separator: Separator }) {
      const columns = ["from", "to", "probability", "turns"];
      return {
        transferable: figuresCsv({ columns, rows: transitionsOf(chainFor(variant)) }, separator),
      };
    },
    /** It can be megabytes long, so it is written out here too: as CSV, or with no separator as JSON. */
    occupancy({
      variant,
      turns,
      separator,
    }: {
      variant: Variant;
      turns: number;
      separator?: Separator;
    }) {
      const chances = occupancyOf(chainFor(variant), turns);
      if (separator) return { transferable: figuresCsv(occupancyTable(chances), separator) };
      return {
        transferable: new TextEncoder().encode(
          JSON.stringify({ variant: variant.id, turns, chances }),
        ),
      };
    },
    generate: (order: Order) => generate(order, checkStop),
    simulate: (input: { variant: Variant; chunk: Chunk }) =>
      simulatorFor(input.variant)(input.chunk),
    svg: (picture: WordedPicture): Uint8Array => new TextEncoder().encode(svgOf(picture)),
    emptyBoard: bandsOf,
    png: async (picture: WordedPicture) => encodePng(await bandsOf(picture), []),
    async addPawns(input: {
      empty: BandedPng;
      grid: Grid;
      positions: number[];
      isOutline: boolean;
    }) {
      const { empty, grid, positions, isOutline } = input;
      const patches = pawnPatches(grid, positions, empty, isOutline).map(
        async ({ svg, left, top }) => ({
          ...(await rasterize(svg)),
          left,
          top,
        }),
      );
      return encodePng(empty, await Promise.all(patches));
    },
    // The readers are slow to load, and every new thread's first job would wait for them.
    parseQuiz: async (upload: Upload) => (await import("../quiz/parse.ts")).parseQuiz(upload),
    parse: async (input: { upload: Upload; size?: number }) =>
      (await import("../board-text/parse.ts")).parseBoard(input.upload, input.size),
  };
}

type Tasks = ReturnType<typeof createTasks>;

export type TaskName = keyof Tasks;
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;
