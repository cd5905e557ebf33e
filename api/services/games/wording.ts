import { setImmediate as breathe } from "node:timers/promises";
import type { Rules } from "../../engine/rules.ts";
import { wordsIn } from "../../languages/catalogues.ts";
import { DEFAULT_LANGUAGE, type Language } from "../../languages/languages.ts";
import { narrate } from "../../languages/narration.ts";
import type { Context } from "../commit.ts";
import { PAGE_MOVES } from "./page.ts";
import type { MoveView, UpdateView } from "./views.ts";

/** How an answer is to be worded. */
export interface Voice {
  language: Language;
  /** Whether moves speak of players by name, in place of colour. */
  usesNames: boolean;
}

export const PLAIN_VOICE: Voice = { language: DEFAULT_LANGUAGE, usesNames: false };

/** What it takes to word a game's moves. */
export interface Cast {
  rules: Rules;
  players: { name: string }[];
}

export type WordedMove = MoveView & { text: string };

/** Moves are facts until here, so one game can be read in several languages at once. */
export function wordMoves(
  moves: (MoveView & { text?: string })[],
  { rules, players }: Cast,
  voice: Voice,
): WordedMove[] {
  const t = wordsIn(voice.language);
  const nameOf = voice.usesNames ? (seat: number) => players[seat]?.name ?? "" : undefined;
  const isPlain = voice.language === DEFAULT_LANGUAGE && !voice.usesNames;
  // A receipt from an earlier release holds the sentence that was first sent.
  return moves.map((move) => {
    const text = (isPlain && move.text) || narrate(t, rules, move, nameOf);
    return Object.assign({}, move, { text });
  });
}

export const withText = <Update extends UpdateView>(
  update: Update,
  rules: Rules,
  voice: Voice,
) => ({
  ...update,
  moves: wordMoves(update.moves, { rules, players: update.game.players }, voice),
});

export async function wordUpdate<Update extends UpdateView>(
  { variants }: Context,
  update: Update,
  voice: Voice,
) {
  const { variant } = await variants.get(update.game.variant);
  const cast = { rules: variant.rules, players: update.game.players };
  const moves: WordedMove[] = [];
  for (let at = 0; at < update.moves.length; at += PAGE_MOVES) {
    if (at > 0) await breathe();
    moves.push(...wordMoves(update.moves.slice(at, at + PAGE_MOVES), cast, voice));
  }
  return { ...update, moves };
}
