import type { JumpType } from "../engine/board.ts";

/** Which end of a jump a number is. A top or a bottom needs the jump's type to say. */
export type End = "from" | "to" | "top" | "bottom";

const folded = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");

/** Each word unaccented, and also as it looks when its accented letters could not be decoded. */
const wordSet = (words: string) =>
  new Set(
    words.split(" ").flatMap((word) => [folded(word), word.replace(/[^\0-~🐍🪜]/gu, "\ufffd")]),
  );

export const PLURALS = wordSet(
  "ladders merdivenler escaleras échelles leitern snakes chutes slides yılanlar serpientes serpents schlangen",
);
const LADDER = wordSet(
  "ladder ladders l 🪜 merdiven merdivenler escalera escaleras échelle échelles leiter leitern",
);
const SNAKE = wordSet(
  "snake snakes s 🐍 chute chutes slide slides yılan yılanlar serpiente serpientes serpent serpents schlange schlangen",
);
const ENDS: Record<End, Set<string>> = {
  from: wordSet(
    "from start starts starting begin begins source src origin head heads mouth başlangıç nereden von desde inicio départ début",
  ),
  to: wordSet(
    "to end ends ending finish destination dest dst target goto tail tails bitiş nereye nach ziel bis hasta fin arrivée",
  ),
  top: wordSet("top tops upper high"),
  bottom: wordSet("bottom bottoms foot base lower low"),
};
export const PLACE_WORDS = wordSet(
  "square squares cell cells position pos space spaces tile tiles field box kare",
);
export const DISTANCE_WORDS = wordSet("change offset delta length distance step steps move moves");
export const JUMP_WORDS = wordSet(
  "jump jumps move moves pair pairs link links board put set add map portal portals transition transitions connections shortcuts",
);
export const CODE_WORDS = wordSet(
  "const let var int new dict final static private public self this case return elif else integer hash of define",
);
const FILLER = wordSet(
  "a an the and at on is are it its has with you your there go goes up down back forward lead leads take takes climb climbs land lands if then list all our my type kind number no another one de à du",
);
/** After a number, these show that it counts something other than squares. */
export const UNITS = wordSet(
  "player players people children kids pupils students years year minutes minute mins min seconds hours am pm rolls turns times dice points games",
);
export const DENIALS = wordSet(
  "not never without removed remove old was were used example eg instead except",
);
export const NUMBER_WORD =
  /^(zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty|hundred)$/;

/** Lower case and unaccented, with camelCase and snake_case names taken apart. */
export function wordsOf(text: string): string[] {
  if (!/[^\s!-@[-`{-~]/.test(text)) return [];
  if (/^[ -&*-@a-z]*$/.test(text)) return text.match(/[a-z]+/g) ?? [];
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/['’\ufffd]s\b|\(s\)/g, "");
  return (folded(spaced).match(/[\p{L}\ufffd]+|🐍|🪜/gu) ?? []).filter((word) =>
    /[^\ufffd]/.test(word),
  );
}

export function typeOfWord(word: string): JumpType | undefined {
  if (LADDER.has(word)) return "ladder";
  return SNAKE.has(word) ? "snake" : undefined;
}

/** Undefined if the words name both types, as the game's own name does. */
export function typeOf(words: string[]): JumpType | undefined {
  const types = new Set(words.flatMap((word) => typeOfWord(word) ?? []));
  return types.size === 1 ? [...types][0] : undefined;
}

export const endOfWord = (word: string) =>
  (["from", "to", "top", "bottom"] as const).find((end) => ENDS[end].has(word));

/** The end that a heading or a key names, if it names just one. */
export function endOf(words: string[]): End | undefined {
  const ends = new Set(words.flatMap((word) => endOfWord(word) ?? []));
  if (ends.size > 1 && ends.has("from") !== ends.has("to")) return ends.has("from") ? "from" : "to";
  return ends.size === 1 ? [...ends][0] : undefined;
}

export const namesJumps = (words: string[]) =>
  words.some((word) => typeOfWord(word) || JUMP_WORDS.has(word));

export const isKnownWord = (word: string): boolean =>
  Boolean(typeOfWord(word) || endOfWord(word)) ||
  [FILLER, PLACE_WORDS, JUMP_WORDS, CODE_WORDS].some((set) => set.has(word));

/** With the digits and dashes of any script as plain ones. Unicode keeps each script's digits in order. */
export const plain = (text: string) =>
  text.replace(/[‐‑‒–—−]/g, "-").replace(/[^\P{Nd}0-9]/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });

/** A square as a cell or a value holds it: 7, "07", 7.0, 7E+00 or Excel's ="7". Not 1.000, which could be a thousand. */
export function squareIn(text: string): number | undefined {
  const pattern =
    /^(?:square )?[='"“‘*#]{0,3}(\d{1,9}(?:[.,]00?)?|\d(?:[.,]\d{1,9})?E\+\d\d)['"”’*]{0,3}$/i;
  const square = Number(pattern.exec(plain(text.trim()))?.[1]?.replace(",", "."));
  return Number.isInteger(square) ? square : undefined;
}
