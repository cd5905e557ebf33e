import { computed, signal } from "@preact/signals";
import { collection, rememberedInTab } from "../storage.ts";
import { releasedDraft } from "../upgrade.ts";
import { type Draft, draftOf } from "./draft.ts";

const MOST_UNDOS = 50;

interface Steps {
  drafts: Draft[];
  at: number;
}

export const isSame = (a: Draft, b: Draft | undefined) => JSON.stringify(a) === JSON.stringify(b);

/** The draft, and its earlier and later states. Each tab has its own, and no tab's work is written over. */
export function createHistory(first: Draft) {
  const ownSteps = rememberedInTab<Steps & { id: string }>("snakes-and-ladders.design");
  const shelf = collection<Draft>("snakes-and-ladders.designs", 20);
  const own = ownSteps.read();
  const released = releasedDraft();
  // A duplicated tab inherits its twin's id, so every visit has a new one.
  const id = String(Math.random());
  const steps = signal<Steps>(
    own ?? { drafts: [shelf.all()[0] ?? (released ? draftOf(released) : first)], at: 0 },
  );
  const draft = computed(() => steps.value.drafts[steps.value.at] ?? first);
  const opening = draft.peek();
  let run: string | undefined;

  function keep(next: Steps, nextRun?: string): void {
    run = nextRun;
    steps.value = next;
    ownSteps.write({ ...next, id });
    if (own && isSame(opening, shelf.get(own.id))) shelf.remove(own.id);
    shelf.put(id, draft.value);
  }

  const canMove = (by: number) => steps.value.drafts[steps.value.at + by] !== undefined;
  return {
    draft,
    canMove,
    /** −1 undoes, and 1 redoes. */
    move: (by: number) => canMove(by) && keep({ ...steps.value, at: steps.value.at + by }),
    /** Edits in a row with the same `runName`, such as typing or stepping in one field, are undone together. */
    push(next: Draft, runName?: string): void {
      if (isSame(next, draft.value)) return;
      const { drafts, at } = steps.value;
      const earlier = drafts
        .slice(0, runName !== undefined && runName === run ? at : at + 1)
        .slice(-MOST_UNDOS);
      keep({ drafts: [...earlier, next], at: earlier.length }, runName);
    },
    /** Keeps the draft among the others, where it outlasts this tab. */
    shelve: () => shelf.put(String(Math.random()), draft.value),
    /** What this browser's other tabs are working on, or were when they closed. */
    others: () =>
      shelf
        .all()
        .filter(
          (other, index, all) =>
            !isSame(other, draft.value) && all.findIndex((twin) => isSame(other, twin)) === index,
        ),
  };
}
