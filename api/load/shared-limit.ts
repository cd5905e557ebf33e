import { problem } from "../problems.ts";
import type { Limit } from "./limits.ts";

/** How many places an address may hold for each one that it leaves free. */
const HELD_PER_FREE = 4;

/**
 * A limit that no address can use up. One that is alone may hold `most` places. There are a
 * quarter as many again, and each further address may take four fifths of what is left.
 */
export function sharedLimit({ most: perAddress, what }: Pick<Limit, "most" | "what">) {
  const total = Math.ceil(perAddress * (1 + 1 / HELD_PER_FREE));
  const heldBy = new Map<string, number>();
  let taken = 0;
  return {
    count: () => taken,
    /** Returns the function that gives the place back. */
    take(address: string): () => void {
      const held = heldBy.get(address) ?? 0;
      if (held > HELD_PER_FREE * (total - taken - 1)) throw problem("busy.limit", { what });
      heldBy.set(address, held + 1);
      taken++;
      return () => {
        const left = (heldBy.get(address) ?? 0) - 1;
        if (left > 0) heldBy.set(address, left);
        else heldBy.delete(address);
        taken--;
      };
    },
  };
}
