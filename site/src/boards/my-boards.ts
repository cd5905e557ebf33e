import { answerOf, api, getVariant } from "../api/client.ts";
import type { VariantName } from "../api/types.ts";
import { collection } from "../storage.ts";

export interface SavedBoard extends VariantName {
  savedAt: number;
}

/** The boards that were saved in this browser, the latest first. */
export const myBoards = collection<SavedBoard>("snakes-and-ladders.my-boards", 500);

/** Says whether it took the place of the board that it is a change to. */
export function keepBoard({ id, name }: VariantName, changedFrom?: string): boolean {
  const replaces = changedFrom !== undefined && changedFrom !== id && !!myBoards.get(changedFrom);
  if (replaces) myBoards.remove(changedFrom);
  myBoards.put(id, { id, name, savedAt: Date.now() });
  return replaces;
}

/** A stored board never changes, so this stores another. Says whether its link is new. */
export async function renameBoard(id: string, name: string): Promise<boolean> {
  const body = { ...(await getVariant(id)), name };
  return keepBoard(await answerOf(api.POST("/v1/variants", { body })), id);
}
