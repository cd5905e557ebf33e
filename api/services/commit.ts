import type { Change, Store } from "../../db/store.ts";
import { bytesOf } from "../load/allowance.ts";
import type { Client } from "../load/client.ts";
import { isOutage, problem } from "../problems.ts";
import type { Odds } from "./odds/odds.ts";
import type { Quizzes } from "./quizzes/quizzes.ts";
import type { Variants } from "./variants/variants.ts";

/** Only another instance, or another table of the same room, can get in first. */
const MAX_ATTEMPTS = 200;
const ID_BYTES = 16;

/** What every use case about games and rooms works with. */
export interface Context {
  store: Store;
  variants: Variants;
  quizzes: Quizzes;
  odds: Odds;
  clock(): number;
  randomBytes(length: number): Buffer;
  /** By game or room: the last change in line. */
  queues: Map<string, Promise<unknown>>;
}

export interface Decision<T> {
  answer: T;
  change?: Change;
  /** Bytes to pay for beyond the change: what it may store later, or a stored answer that is sent again. */
  reserve?: number;
}

export const newId = ({ randomBytes }: Context) => randomBytes(ID_BYTES).toString("hex");

export const isId = (text: string) => /^[0-9a-f]{32}$/.test(text);

/**
 * The one way to change a game or a room. Changes to it run in turn, each decided on the latest
 * state and saved only if that is still the latest, so none can overwrite another.
 */
export function commit<T>(
  { store, queues }: Context,
  client: Client,
  id: string,
  decide: () => Promise<Decision<T>>,
): Promise<T> {
  const attempt = async () => {
    for (let attempts = 0; attempts < MAX_ATTEMPTS; attempts++) {
      const { answer, change, reserve = 0 } = await decide();
      const bytes = bytesOf(change ?? {}) + reserve;
      if (bytes > 0) client.pay?.(bytes);
      if (!change || (await store.save(change))) return answer;
    }
    throw problem("busy.contended");
  };
  // Those in line share an outage, or each would wait out a time-out of its own.
  const afterFailure = (error: unknown) => (isOutage(error) ? Promise.reject(error) : attempt());
  const turn = queues.get(id)?.then(attempt, afterFailure) ?? attempt();
  const leave = () => queues.get(id) === turn && queues.delete(id);
  queues.set(id, turn);
  turn.then(leave, leave);
  return turn;
}

export function revised<Record extends { version: number; updatedAt: number }>(
  { clock }: Context,
  record: Record,
  changes: Partial<Record> = {},
): Record {
  const version = record.version + 1;
  const updatedAt = Math.max(clock(), record.updatedAt);
  // A spread of a spread has a shape of its own, which slows all the code that reads it.
  return Object.assign({}, record, changes, { version, updatedAt });
}
