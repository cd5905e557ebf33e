import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Store } from "../../../db/store.ts";
import { type Asking, withSlips } from "../../engine/asking.ts";
import { DEFAULT_VARIANT_ID } from "../../engine/built-in.ts";
import { type Course, courseOf } from "../../engine/step.ts";
import { sum } from "../../engine/sum.ts";
import { checkedSetup, identityOf, type SetupDraft, type Variant } from "../../engine/variant.ts";
import { wordsIn } from "../../languages/catalogues.ts";
import { builtInVariants } from "../../languages/variants.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_ENTRIES } from "../../load/limits.ts";
import { invalid, problem } from "../../problems.ts";
import { isId } from "../commit.ts";
import type { Odds } from "../odds/odds.ts";

/** How often a variant's or a quiz's use is noted: far more often than the least retention. */
export const REFRESH_MS = 60 * 60 * 1000;
/** How long a cached variant may outlive one that the `delete` command has removed. */
const RECHECK_MS = 2000;

export interface Playable {
  variant: Variant;
  course: Course;
}

export interface VariantDraft extends SetupDraft {
  name?: string;
  description?: string;
}

export function variantOf(draft: VariantDraft): Variant {
  const { name = "Custom board", description = "" } = draft;
  const setup = checkedSetup(draft);
  const id = hash("sha256", JSON.stringify([name, description, ...identityOf(setup)])).slice(0, 32);
  return { id, name, description, ...setup };
}

/** As it is played with a quiz, if there is one. */
export function withQuiz(plain: Playable, terms?: Asking | null): Playable {
  if (!terms) return plain;
  const asking = withSlips(terms);
  return { variant: { ...plain.variant, asking }, course: { ...plain.course, asking } };
}

const playable = (variant: Variant): Playable => ({ variant, course: courseOf(variant) });

export function createVariants(store: Store, clock: () => number, odds: Odds) {
  const builtIn = new Map(
    builtInVariants(wordsIn()).map((variant) => [variant.id, playable(variant)]),
  );
  const recent = new LRUCache<string, Playable & { loadedAt: number }>({
    maxSize: CACHE_ENTRIES.squares,
    sizeCalculation: ({ course }) => course.size + 20,
  });

  async function find(id: string): Promise<Playable | undefined> {
    const known = builtIn.get(id);
    if (known || !isId(id)) return known;
    const now = clock();
    const cached = recent.get(id);
    if (cached && Math.abs(now - cached.loadedAt) < RECHECK_MS) return cached;
    const stored = await store.getVariant(id);
    if (!stored) return undefined;
    // Reading must go on while the disk is full; the use is then noted next time.
    if (now - stored.usedAt >= REFRESH_MS)
      await store.saveVariant(stored.variant, now).catch(() => {});
    const loaded = { ...(cached ?? playable(stored.variant)), loadedAt: now };
    recent.set(id, loaded);
    return loaded;
  }

  async function get(id: string): Promise<Playable> {
    const found = await find(id);
    if (!found) throw problem("not-found.variant");
    return found;
  }

  return {
    get,
    find,

    /** The variant that a request's body names. */
    async named(id: string | undefined, pointer: string): Promise<Playable> {
      const found = await find(id ?? DEFAULT_VARIANT_ID);
      if (found) return found;
      throw invalid("unknown-variant", {}, pointer);
    },

    async create(client: Client, draft: VariantDraft) {
      client.pay?.(JSON.stringify(draft).length);
      const variant = variantOf(draft);
      await odds.solve(client, variant);
      return { variant, isNew: await store.saveVariant(variant, clock()) };
    },

    async playStats(id: string) {
      const { rules } = (await get(id)).variant;
      const counts = await store.getPlayCounts(id);
      const tables = [...new Set(counts.wins.map((row) => row.players))].sort((a, b) => a - b);
      const byPlayers = tables.map((players) => {
        const rows = counts.wins.filter((row) => row.players === players);
        const finished = sum(rows.map((row) => row.games));
        const wins = Array.from(
          { length: players },
          (_, seat) => rows.find((row) => row.seat === seat)?.games ?? 0,
        );
        return {
          players,
          finished,
          wins,
          meanRounds: sum(rows.map((row) => row.rounds)) / finished,
        };
      });
      const faces = Array.from(
        { length: rules.sides },
        (_, index) => counts.faces.find((row) => row.face === index + 1)?.count ?? 0,
      );
      return {
        variant: id,
        finished: sum(byPlayers.map((table) => table.finished)),
        faces,
        byPlayers,
      };
    },
  };
}

export type Variants = ReturnType<typeof createVariants>;
