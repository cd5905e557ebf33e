import { signal } from "@preact/signals";
import type { Move } from "../api/types.ts";
import { sleep } from "../sleep.ts";
import { PAUSE_MS } from "./stage.ts";

const CLOCK_MS = 500;

export interface Verdict {
  move: Move;
  /** Not there at first, so that the second half of a double tap cannot dismiss it. */
  goOn?(): void;
}

/** Holds a pawn while people read how its answer went. */
export function createVerdicts(isInHurry: () => boolean) {
  const current = signal<Verdict | undefined>(undefined);
  return {
    current,
    /** Until somebody here goes on, their own time runs short, or it has been `read`. */
    async show(move: Move, read?: Promise<unknown>): Promise<void> {
      current.value = { move };
      await sleep(PAUSE_MS);
      let clock: ReturnType<typeof setInterval> | undefined;
      await new Promise<void>((goOn) => {
        current.value = { move, goOn };
        clock = setInterval(() => isInHurry() && goOn(), CLOCK_MS);
        void read?.then(() => goOn());
      });
      clearInterval(clock);
      current.value = undefined;
    },
  };
}
