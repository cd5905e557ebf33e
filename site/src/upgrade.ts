/* The one place where what an earlier release saved in a browser becomes what this one expects. */

import { colorName } from "../../api/engine/seats.ts";
import type { RoomDefaults } from "./api/types.ts";
import type { SavedGame } from "./play/session.ts";
import type { RoomPass } from "./room/passes.ts";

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
