import type { writerOn } from "./changes.ts";
import type { Store } from "./store.ts";

type Reader = Omit<Store, keyof ReturnType<typeof writerOn> | "subscribe" | "ping" | "close">;

/** One dialect's queries. SQLite's answer at once. */
export type Reads = {
  [Name in keyof Reader]: (
    ...input: Parameters<Reader[Name]>
  ) => ReturnType<Reader[Name]> | Awaited<ReturnType<Reader[Name]>>;
};

/** The half of a store that reads. `translate` turns the driver's errors into problems. */
export function readerOn(reads: Reads, translate: (error: unknown) => unknown): Reader {
  const guarded =
    (read: (...input: never[]) => unknown) =>
    async (...input: never[]) => {
      try {
        return await read(...input);
      } catch (error) {
        throw translate(error);
      }
    };
  const entries = Object.entries(reads).map(([name, read]) => [name, guarded(read)]);
  return Object.fromEntries(entries);
}
