/* The one place where what an earlier release saved in a browser becomes what this one expects. */

import { completeBoard } from "../../api/engine/board.ts";
import { completeRules } from "../../api/engine/rules.ts";
import { colorName } from "../../api/engine/seats.ts";
import type { RoomDefaults, Rules, Span } from "./api/types.ts";
import type { SavedGame } from "./play/session.ts";
import type { RoomPass } from "./room/passes.ts";
import { remembered } from "./storage.ts";

/** Format 3 kept a room's settings with its host's token. */
interface HostTerms {
  board: { id: string };
  tableSize: number;
  turnSeconds: number;
  hasPlaces: boolean;
  hasRealDice?: boolean;
}

const UNCHOSEN_TABLE_SIZE = 4;

export type StoredPass = RoomPass & { host?: { terms?: HostTerms } };

function defaultsFrom(terms: HostTerms): RoomDefaults {
  return {
    variant: terms.board.id || undefined,
    tableSize: terms.tableSize === UNCHOSEN_TABLE_SIZE ? undefined : terms.tableSize,
    turnSeconds: (!terms.hasRealDice && terms.turnSeconds) || undefined,
    finish: terms.hasPlaces ? "all" : "first",
    dice: { mode: terms.hasRealDice ? "manual" : "fair" },
  };
}

export function upgradePass(pass: StoredPass): RoomPass {
  if (!pass.host?.terms) return pass;
  return { ...pass, host: { token: pass.host.token, defaults: defaultsFrom(pass.host.terms) } };
}

/** Format 3 listed a seat with no name under its colour, in English. */
export const upgradeSavedGame = (saved: SavedGame): SavedGame => ({
  ...saved,
  names: saved.names.map((name, seat) => (name === colorName(seat) ? "" : name)),
});

/** The last draft that 1.0 kept, which knew fewer rules and no special squares. */
export function releasedDraft() {
  type Released = {
    name: string;
    size: number;
    columns: number | null;
    jumps: Span[];
    rules: Partial<Rules>;
  };
  const last = remembered<Released[]>("snakes-and-ladders.drafts").read()?.at(-1);
  if (!last) return undefined;
  const board = completeBoard({
    size: last.size,
    columns: last.columns ?? undefined,
    ladders: last.jumps,
  });
  return { name: last.name, description: "", board, rules: completeRules(last.rules) };
}

/** The default name in drafts that were kept in English, whatever the page's language. */
export const ENGLISH_DEFAULT_NAME = "My board";

/** 1.0 kept the commitment of its one game with that game's session. */
export function releasedCommitment(gameId: string): string | undefined {
  const session = remembered<{ gameId: string; commitment?: string }>(
    "snakes-and-ladders.game",
  ).read();
  return session?.gameId === gameId ? session.commitment : undefined;
}
