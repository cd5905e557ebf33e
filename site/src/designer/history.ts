import { remembered } from "../storage.ts";
import type { Draft } from "./draft.ts";

const MOST_UNDOS = 50;

/** The draft and its earlier states. They outlive a reload, so no edit or link can lose a board. */
export function createHistory() {
  const stored = remembered<Draft[]>("snakes-and-ladders.drafts");
  let drafts = stored.read() ?? [];
  const keep = (next: Draft[]) => {
    drafts = next.slice(-MOST_UNDOS - 1);
    stored.write(drafts);
  };
  return {
    latest: () => drafts.at(-1),
    canUndo: () => drafts.length > 1,
    push(draft: Draft): void {
      if (!isSame(draft, drafts.at(-1))) keep([...drafts, draft]);
    },
    undo(): void {
      if (drafts.length > 1) keep(drafts.slice(0, -1));
    },
  };
}

const textOf = ({ name, size, columns, jumps, rules }: Draft) =>
  JSON.stringify([name, size, columns, jumps, Object.entries(rules).sort()]);

const isSame = (a: Draft, b: Draft | undefined) => b !== undefined && textOf(a) === textOf(b);
