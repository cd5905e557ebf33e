import { RULE_NAMES } from "../../../api/engine/rules.ts";
import { MAX_PLAYERS } from "../../../api/engine/seats.ts";
import type { Rules } from "../api/types.ts";
import { MAX_TURN_SECONDS, USUAL_TURN_SECONDS } from "../components/pace.ts";

/** All that has been chosen on the odds page. Its address holds the whole of it. */
export interface Question {
  variantId: string;
  players: number;
  turnSeconds: number;
  /** After how many turns to show where a pawn is. */
  turns: number;
  /** A board to compare with, and how its rules are changed. */
  versus?: { variantId: string; changes: Partial<Rules> };
}

const RULE_PREFIX = "rule.";
export const FIRST_TURNS = 3;
export const MOST_TURNS = 500;

function wholeIn(text: string | null, most: number, least = 1): number | undefined {
  const number = Number(text || undefined);
  return Number.isInteger(number) && number >= least && number <= most ? number : undefined;
}

/** The API is the judge of whether it is one of the rule's values. */
function ruleValueIn(text: string): unknown {
  if (text === "true" || text === "false") return text === "true";
  return /^\d+$/.test(text) ? Number(text) : text;
}

export function questionIn(search: string, usualVariant: string): Question {
  const query = new URLSearchParams(search);
  const versus = query.get("versus");
  const changes = RULE_NAMES.flatMap((rule) => {
    const text = query.get(RULE_PREFIX + rule);
    return text === null ? [] : [[rule, ruleValueIn(text)]];
  });
  return {
    variantId: query.get("variant") || usualVariant,
    players: wholeIn(query.get("players"), MAX_PLAYERS) ?? 2,
    turnSeconds: wholeIn(query.get("seconds"), MAX_TURN_SECONDS) ?? USUAL_TURN_SECONDS,
    turns: wholeIn(query.get("turns"), MOST_TURNS, 0) ?? FIRST_TURNS,
    versus: versus ? { variantId: versus, changes: Object.fromEntries(changes) } : undefined,
  };
}

export function searchFor({ variantId, players, turnSeconds, turns, versus }: Question): string {
  const query = new URLSearchParams({ variant: variantId, players: String(players) });
  if (turnSeconds !== USUAL_TURN_SECONDS) query.set("seconds", String(turnSeconds));
  if (turns !== FIRST_TURNS) query.set("turns", String(turns));
  if (versus) query.set("versus", versus.variantId);
  for (const [rule, value] of Object.entries(versus?.changes ?? {}))
    query.set(RULE_PREFIX + rule, String(value));
  return `?${query}`;
}
