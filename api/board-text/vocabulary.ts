import type { JumpType } from "../engine/board.ts";

/** Which end of a jump a number is. A top or a bottom needs the jump's type to say. */
export type End = "from" | "to" | "top" | "bottom";

/** The words of a gist, and what each stands for. Any word that is not here is `other`. */
const MEANINGS = {
  ladder: "ladder l 🪜 merdiven escalera échelle leiter",
  ladders: "ladders merdivenler escaleras échelles leitern",
  snake: "snake s 🐍 chute slide yılan serpiente serpent schlange",
  snakes: "snakes chutes slides yılanlar serpientes serpents schlangen",
  from: "from start starts starting begin begins source src origin head heads mouth başlangıç nereden von desde inicio départ début",
  to: "to end ends ending finish destination dest dst target goto reach reaches tail tails bitiş nereye nach ziel bis hasta fin arrivée",
  top: "top tops upper high",
  bottom: "bottom bottoms foot base lower low",
  square: "square cell position pos space tile field box kare",
  squares: "squares cells spaces tiles",
  jump: "jump jumps move moves pair pairs link links board put set add map portal portals transition transitions connections shortcuts",
  filler:
    "an the is are it its has with you your there go goes up down back forward lead leads take takes climb climbs land lands if then list all our my type kind number another one de du const let var int new dict final static private public self this case elif else integer hash of define",
  no: "no",
  at: "at on",
  and: "and",
  a: "a return",
  // After a number, a unit shows that it counts something other than squares.
  unit: "age ages player players people children kids pupils students years year minutes minute mins min seconds hours am pm rolls turns times dice points games",
  not: "not never without removed remove old was were used example eg instead except optional question",
  spelt:
    "zero two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred",
  "->": "-> => → ⇒ ➡ ⟶ ↗ ↘ ↑ ↓ ➜ ➔ ▶ ►",
  "<-": "<- ←",
  stop: ". ! ?",
  "-": "\ufffd",
};

/** Lower case and unaccented, with camelCase names taken apart. */
export function folded(text: string): string {
  if (/^[a-z\d ,:>-]*$/.test(text)) return text;
  return text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .normalize("NFD")
    .replace(/\p{M}|(?<=\p{L})(['’\ufffd]s\b|\(s\))/gu, "")
    .toLowerCase()
    .replaceAll("ı", "i");
}

/** Each word also as it looks when its accented letters could not be decoded. */
const MEANING = new Map(
  Object.entries(MEANINGS).flatMap(([meaning, words]) =>
    `${folded(words)} ${words.replace(/[^\P{L}a-z]/gu, "\ufffd")}`
      .split(" ")
      .map((word) => [word, meaning]),
  ),
);

/** A number, or a slip for one: 3l, 3.5, −20, or a spreadsheet's #REF!. */
const NUMBER =
  /#(?:n\/a|[a-z/0]{3,6}[!?])|(?<![\d\s\p{L}>)=-] ?)(?<![\d>=-] )-\d+|\d+(?:\.\d+)?(?:e\+\d\d|(?!to\d)\p{L}{1,2}\d*\b)?/u;
/** Quotation marks, bullets and emphasis say nothing, and are left out. */
const TOKEN = new RegExp(
  `${NUMBER.source}|[\\p{L}\ufffd]+|[.!?](?: |$)|[-=]>|<-|\\.{2,3}|[^\\s"'“”*_\`~•.]|(?<=\\d ?)\\.`,
  "gu",
);
const GAME_NAME = /\b(ladders? ([^\d ]+ )?snakes?|snakes? ([^\d ]+ )?ladders?)/g;

/**
 * What a text says about a board, in a few words that simple patterns can match.
 * "Die große Leiter: 3 → 22." becomes "other other ladder : 3 -> 22 stop".
 */
export function gistOf(text: string): string {
  if (/^\d*$/.test(text)) return text;
  const tokens = (folded(text).match(TOKEN) ?? []).map(
    (token) => MEANING.get(token.trim()) ?? (/^[\p{L}\ufffd]/u.test(token) ? "other" : token),
  );
  return tokens.join(" ").replace(GAME_NAME, "both");
}

export const isProse = (gist: string) => /other|unit|not|spelt|no (ladder|snake)/.test(gist);
export const namesJumps = (gist: string) => /ladder|snake|both|jump/.test(gist);
export const wordCount = (gist: string) => gist.match(/[a-z]+/g)?.length ?? 0;

/** The last type that is named. The game's own name, or a new sentence, cancels an earlier one. */
export function typeIn(gist = "", earlier?: JumpType): JumpType | undefined {
  const last = gist.match(/ladder|snake|both|stop(?= )/g)?.at(-1) ?? earlier;
  return last === "ladder" || last === "snake" ? last : undefined;
}

export const endsIn = (gist = "") => (gist.match(/\b(from|to|top|bottom)\b/g) ?? []) as End[];

/** The end that a heading or a key names, if it names just one. "From (top)" is a from. */
export function endNamed(gist: string): End | undefined {
  const ends = endsIn(gist);
  const plainest = ends.filter((end) => end === "from" || end === "to");
  const [end, rival] = new Set(plainest.length > 0 ? plainest : ends);
  return rival || wordCount(gist) > 4 ? undefined : end;
}

/** With the digits and dashes of any script as plain ones. Unicode keeps each script's digits in order. */
export const plain = (text: string) =>
  text.replace(/[‐‑‒–—−]/g, "-").replace(/[^\P{Nd}0-9]/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  });

/** A square as a cell or a value holds it: 7, "07", 7.0, 7E+00 or Excel's ="7". Not 1.000, which could be a thousand. */
export function squareIn(text = ""): number | undefined {
  const pattern =
    /^(?:square )?[='"“‘*#]{0,3}(\d{1,9}(?:[.,]00?)?|\d(?:[.,]\d{1,9})?E\+\d\d)['"”’*]{0,3}$/i;
  const square = Number(pattern.exec(plain(text.trim()))?.[1]?.replace(",", "."));
  return Number.isInteger(square) ? square : undefined;
}
