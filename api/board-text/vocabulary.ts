import type { JumpType } from "../engine/board.ts";

/** Which end of a jump a number is. A top or a bottom needs the jump's type to say. */
export type End = "from" | "to" | "top" | "bottom";

const wordSet = (words: string) => new Set(words.split(" "));

const LADDER = wordSet(
  "ladder ladders l 🪜 merdiven merdivenler escalera escaleras echelle echelles leiter leitern",
);
const SNAKE = wordSet(
  "snake snakes s 🐍 chute chutes slide slides yilan yilanlar serpiente serpientes serpent serpents schlange schlangen",
);
const ENDS: Record<End, Set<string>> = {
  from: wordSet(
    "from start starts starting begin begins source src origin head heads mouth baslangic nereden von desde inicio depart debut",
  ),
  to: wordSet(
    "to end ends ending finish destination dest dst target goto tail tails bitis nereye nach ziel bis hasta fin arrivee",
  ),
  top: wordSet("top tops upper high"),
  bottom: wordSet("bottom bottoms foot base lower low"),
};
export const PLACE_WORDS = wordSet("square squares cell position pos space tile field kare");
export const DISTANCE_WORDS = wordSet("change offset delta length distance step steps move moves");
export const TOTAL_WORDS = wordSet("total totals sum count page toplam");
export const JUMP_WORDS = wordSet("jump jumps move moves pair pairs link links board put set add");
const FILLER = wordSet(
  "a an the and at on is are it its of you your there go goes up down back lead leads take takes climb climbs land lands if then with list all our my type kind number no",
);
export const NUMBER_WORD =
  /^(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)$/;

/** Lower case and unaccented, with camelCase and snake_case names taken apart. */
export function wordsOf(text: string): string[] {
  const plain = text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFD")
    .replace(/\p{M}|'s\b|\(s\)/gu, "");
  return (
    plain
      .toLowerCase()
      .replaceAll("ı", "i")
      .match(/[\p{L}\d]+|🐍|🪜/gu) ?? []
  );
}

export function typeOfWord(word: string): JumpType | undefined {
  if (LADDER.has(word)) return "ladder";
  return SNAKE.has(word) ? "snake" : undefined;
}

export const isPlural = (word: string) =>
  word.length > 1 && /(s|l[ae]r|n)$/.test(word) && !/^(yilan|merdiven)$/.test(word);

/** Undefined if the words name both types, as the game's own name does. */
export function typeOf(words: string[]): JumpType | undefined {
  const types = new Set(words.map(typeOfWord).filter((type) => type !== undefined));
  return types.size === 1 ? [...types][0] : undefined;
}

export function endOfWord(word: string): End | undefined {
  return (["from", "to", "top", "bottom"] as const).find((end) => ENDS[end].has(word));
}

/** The end that a heading or a key names, if it names just one. */
export function endOf(words: string[]): End | undefined {
  const ends = new Set(words.map(endOfWord).filter((end) => end !== undefined));
  if (ends.size > 1 && ends.has("from") !== ends.has("to")) return ends.has("from") ? "from" : "to";
  return ends.size === 1 ? [...ends][0] : undefined;
}

export function isKnownWord(word: string): boolean {
  return (
    Boolean(typeOfWord(word) || endOfWord(word)) ||
    [FILLER, PLACE_WORDS, JUMP_WORDS].some((set) => set.has(word))
  );
}

/** A square as a cell or a value holds it: 7, "07", 7.0, or Excel's ="7". Not 1.000, which could be a thousand. */
export function squareIn(text: string): number | undefined {
  const digits = /^(?:square )?[='"*#]*(\d{1,9})(?:[.,]00?)?["'*]*$/i.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits);
}
