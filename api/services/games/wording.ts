import type { Rules } from "../../engine/rules.ts";
import { wordsIn } from "../../languages/catalogues.ts";
import { DEFAULT_LANGUAGE, type Language } from "../../languages/languages.ts";
import { colorIn, narrate } from "../../languages/narration.ts";
import type { Client } from "../../load/client.ts";
import { PAGE } from "../../load/limits.ts";
import { takeTurn } from "../../load/turns.ts";
import type { Context } from "../commit.ts";
import type { GameView, MoveView, PlayerView, UpdateView } from "./views.ts";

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
  game: Pick<GameView, "players" | "quiz">;
}

/** By seat. One that has no name of its own goes by its colour, in the language that was asked for. */
export function namesIn(language: Language, players: PlayerView[]): string[] {
  return players.map(({ name, unnamed }, seat) =>
    unnamed && language !== DEFAULT_LANGUAGE ? colorIn(wordsIn(language), seat) : name,
  );
}

export type WordedMove = MoveView & { text: string };

/** Moves are facts until here, so one game can be read in several languages at once. */
export function wordMoves(moves: MoveView[], { rules, game }: Cast, voice: Voice): WordedMove[] {
  const t = wordsIn(voice.language);
  const names = voice.usesNames ? namesIn(voice.language, game.players) : undefined;
  const nameOf = names && ((seat: number) => names[seat] ?? "");
  return moves.map((move) =>
    Object.assign({}, move, { text: narrate(t, rules, move, nameOf, game.quiz?.ask) }),
  );
}

export const withText = <Update extends UpdateView>(
  update: Update,
  rules: Rules,
  voice: Voice,
) => ({
  ...update,
  moves: wordMoves(update.moves, { rules, game: update.game }, voice),
});

export async function wordUpdate<Update extends UpdateView>(
  { variants }: Context,
  client: Client,
  update: Update,
  voice: Voice,
) {
  const { variant } = await variants.get(update.game.variant);
  const cast = { rules: variant.rules, game: update.game };
  const moves: WordedMove[] = [];
  for (let at = 0; at < update.moves.length; at += PAGE.moves) {
    if (at > 0) await takeTurn(client);
    moves.push(...wordMoves(update.moves.slice(at, at + PAGE.moves), cast, voice));
  }
  return { ...update, moves };
}
