import type { JumpType } from "../engine/board.ts";
import { type Cell, endOf } from "./ledger.ts";
import { squareIn } from "./numbers.ts";
import { plainOf } from "./plain.ts";
import { folded, sensesOf } from "./words/lookup.ts";
import type { Meaning } from "./words/meanings.ts";

const MARKS = {
  arrow: "-> => → ⇒ ➡ ⟶ ↗ ↘ ↑ ↓ ⬆ ⬇ ➜ ➔ ▶ ►",
  backArrow: "<- ←",
  dash: "- ‐ ‑ ‒ – — −",
  comma: ",",
  separator: "; |",
  colon: ":",
  equals: "= >",
  slash: "/",
  dots: "…",
  open: "( [ {",
  close: ") ] }",
  stop: ". ! ? ।",
} as const;

export type Kind =
  | Meaning
  | keyof typeof MARKS
  | "number"
  /** Meant for a number, but no square: 3l, 3.5, −20, or a spreadsheet's #REF!. */
  | "slip"
  | "date"
  /** "Snakes and ladders", which labels neither. */
  | "both"
  | "mark"
  | "unknown";

export interface Token extends Cell {
  kind: Kind;
  /** A number's. */
  value?: number;
  isPlural?: boolean;
  isRide?: boolean;
  followsItsNumber?: boolean;
}

/** Which end of a jump a number is. A top or a bottom needs the jump's type to say. */
export type End = "from" | "to" | "top" | "bottom";

const MARK_KINDS = new Map(
  Object.entries(MARKS).flatMap(([kind, marks]) =>
    marks.split(" ").map((mark) => [mark, kind as Kind] as const),
  ),
);

const DATES = [
  /\d{4}-\d\d-\d\d/,
  /20\d\d[-/]\d+/,
  // A chat's stamp.
  /\d\d?\/\d\d?, \d\d?:\d\d/,
  /\d\d?[./]\d\d?[./]\d{2,4}/,
  /\d\d?:\d\d(?::| ?(?:-|to) ?\d\d?:)\d\d/,
];
const ORDINAL = /^(st|nd|rd|th|º|ª)$/;
const SPREADSHEET_ERROR = /#(?:N\/A|[A-Z/0]{3,6}[!?])/;
const NUMBER = /\p{Nd}+(?:\p{Cf}+\p{Nd}+)*(?:\.\p{Nd}+)?(?:E\+\d\d)?/u;
/** One hump of a camelCase name is a word. */
const WORD =
  /\p{Lu}?[\p{Ll}\p{Lo}][\p{Ll}\p{Lo}\p{M}\p{Cf}]*(?:['’]t\b)?|\p{L}+?(?=\p{Lu}\p{Ll}|[^\p{Lu}]|$)/u;
const POSSESSIVE = /(?<=\p{L})(?:['’]s\b|\(s\))/u;
/** However long: a leaflet leads the eye from one column to the next with them. */
const DOTS = /[.…]{2,}/u;
/** Quotation marks, bullets, emphasis and invisible marks say nothing, and are left out. A run of hashes is one mark. */
const MARK = /[-=]>|<-|#{2,}|[^\s"'“”‘’«»*_`~•¡¿\p{Cf}\p{M}]/u;
const TOKEN = new RegExp(
  [
    `(${DATES.map(({ source }) => source).join("|")})(?!\\d)`,
    `(${SPREADSHEET_ERROR.source}|${NUMBER.source})`,
    `(${POSSESSIVE.source})`,
    `(${WORD.source})`,
    `(${DOTS.source})`,
    MARK.source,
  ].join("|"),
  "gu",
);

export const is = (token: Token | undefined, ...kinds: Kind[]) =>
  token !== undefined && kinds.includes(token.kind);
export const has = (tokens: Token[], ...kinds: Kind[]) =>
  tokens.some(({ kind }) => kinds.includes(kind));
export const hasOnly = (tokens: Token[], ...kinds: Kind[]) =>
  tokens.every(({ kind }) => kinds.includes(kind));

export const isNumber = ({ kind }: Token) => kind === "number" || kind === "slip";
export const isWord = (token: Token) =>
  !(token.kind in MARKS || token.kind === "mark" || isNumber(token));
const touches = (left: Token | undefined, right: Token | undefined) =>
  left !== undefined && endOf(left) === right?.at;

function scan({ at, text }: Cell): Token[] {
  const tokens: Token[] = [];
  const words: { token: Token; word: string }[] = [];
  // `matchAll` would copy this long pattern for every line.
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { index, 0: found, 1: date, 2: number, 3: possessive, 4: word, 5: dots } = match;
    if (possessive) continue;
    const value = number === undefined ? undefined : squareIn(number);
    const token: Token = { at: at + index, text: found, kind: "mark", value };
    if (date) token.kind = "date";
    else if (number) token.kind = value === undefined ? "slip" : "number";
    else if (dots) token.kind = "dots";
    else if (MARK_KINDS.has(found)) token.kind = MARK_KINDS.get(found) ?? "mark";
    else {
      if (word) token.kind = "unknown";
      words.push({ token, word: folded(found) });
    }
    tokens.push(token);
  }
  const senses = sensesOf(words.map(({ word }) => word));
  for (const { token, word } of words) Object.assign(token, senses.get(word));
  return tokens;
}

/** A minus has no number, word or other dash before it. */
function isMinus(tokens: Token[], index: number): boolean {
  const isSigned = is(tokens[index], "dash") && touches(tokens[index], tokens[index + 1]);
  const before = tokens[index - 1];
  const isAfterMark = !before || is(before, "comma", "separator", "colon", "open");
  return isSigned && isAfterMark && is(tokens[index + 1], "number");
}

/** The "l" of "3l", but not the "to" of "3to22" or the Turkish "4e". */
function isStrayLetter(number: Token | undefined, word: Token): boolean {
  const belongs = word.followsItsNumber || is(word, "to", "by", "unit");
  const isShort = isWord(word) && word.text.length <= 2 && /^\p{L}/u.test(word.text);
  return is(number, "number") && touches(number, word) && isShort && !belongs;
}

/** The dot of `map.put`, or of the ordinal in "14. kareye". */
function isInnerDot(tokens: Token[], index: number): boolean {
  const before = tokens[index - 1];
  const dot = tokens[index];
  const after = tokens[index + 1];
  if (dot?.text !== "." || !after || !before) return false;
  const isOrdinal = is(before, "number") && after.followsItsNumber && /^\p{Ll}/u.test(after.text);
  const isAbbreviation = /^(no|sq)$/i.test(before.text) && is(after, "number");
  return isOrdinal || isAbbreviation || (touches(dot, after) && !isNumber(before));
}

/** How many tokens the game's name takes, if it begins here. */
function nameLength(tokens: Token[], index: number): number {
  if (!is(tokens[index], "ladder", "snake")) return 0;
  const other = is(tokens[index], "ladder") ? "snake" : "ladder";
  if (is(tokens[index + 1], other)) return 2;
  const isJoined = is(
    tokens[index + 1],
    "and",
    "slash",
    "dash",
    "unknown",
    "comma",
    "total",
    "mark",
  );
  return isJoined && is(tokens[index + 2], other) ? 3 : 0;
}

/** Puts "4'ten" and "4 से" in the order of "from 4". */
function placeBeforeNumber(tokens: Token[], word: Token): void {
  const back = [1, 2, 3].find((step) => !is(tokens.at(-step), "square", "filler"));
  const isOwn = back && is(tokens.at(-back), "number") && !tokens.at(-back - 1)?.followsItsNumber;
  const isBare = back && is(tokens.at(-back), "number") && !is(tokens.at(-back - 1), word.kind);
  if (back && (isOwn || isBare)) tokens.splice(-back, back, word, tokens.at(-back) as Token);
  else tokens.push(word);
}

export function tokensOf(cell: Cell): Token[] {
  const scanned = scan(cell);
  const tokens: Token[] = [];
  for (let index = 0; index < scanned.length; index++) {
    const token = scanned[index] as Token;
    const previous = tokens.at(-1);
    const name = nameLength(scanned, index);
    if (name > 0) {
      tokens.push({ ...token, kind: "both" });
      index += name - 1;
    } else if (isMinus(scanned, index)) {
      tokens.push({ at: token.at, text: `-${scanned[++index]?.text}`, kind: "slip" });
    } else if (is(previous, "number") && touches(previous, token) && ORDINAL.test(token.text)) {
    } else if (previous && isStrayLetter(previous, token)) {
      tokens.splice(-1, 1, { at: previous.at, text: previous.text + token.text, kind: "slip" });
    } else if (token.followsItsNumber && is(token, "from", "to", "at", "atOrTo")) {
      placeBeforeNumber(tokens, token);
    } else if (!isInnerDot(scanned, index)) tokens.push(token);
  }
  return tokens;
}

/** The same few keys and headings come thousands of times. */
const recent = new Map<string, Token[]>();
const MOST_RECENT = 50;

/** For a key or a heading, whose place in the text does not matter. */
export function wordsOf(text: string): Token[] {
  if (recent.size >= MOST_RECENT) recent.clear();
  const tokens = recent.get(text) ?? tokensOf({ at: 0, text: plainOf(text).normalize() });
  recent.set(text, tokens);
  return tokens;
}

const isMoneyOrShare = (tokens: Token[], index: number) =>
  /^\p{Sc}$/u.test(tokens[index - 1]?.text ?? "") || tokens[index + 1]?.text === "%";

/** Such as the 10 of "do 10 star jumps, then climb", or the 2 of "for 2 minutes". */
export const countsSomething = (tokens: Token[], index: number) =>
  is(tokens[index], "number") &&
  (isMoneyOrShare(tokens, index) ||
    (is(tokens[index + 1], "unknown", "copies", "unit", "link") &&
      is(tokens[index - 1], "unknown", "between", "filler") &&
      !is(tokens[index - 2], "square", "at")));

export const isDenied = (tokens: Token[]) =>
  tokens.some(
    (token, index) =>
      is(token, "not", "aside") || (is(token, "no") && is(tokens[index + 1], "ladder", "snake")),
  );

/** Whether every word is one that a board is written with. */
export const isUnderstood = (tokens: Token[]) =>
  !has(tokens, "unknown", "copies", "unit", "spelt", "date", "question", "wins", "distance") &&
  !isDenied(tokens);

export const namesOne = (token: Token) => is(token, "ladder", "snake") && !token.isPlural;
export const namesSeveral = (token: Token | undefined) =>
  is(token, "ladder", "snake") && Boolean(token?.isPlural);

export const namesJumps = (tokens: Token[]) => has(tokens, "ladder", "snake", "both", "jump");

/** The last type that is named. The game's own name cancels an earlier one. */
export function typeIn(tokens: Token[] = [], earlier?: JumpType): JumpType | undefined {
  const kind = tokens.findLast((token) => is(token, "ladder", "snake", "both"))?.kind ?? earlier;
  return kind === "ladder" || kind === "snake" ? kind : undefined;
}

export const endsIn = (tokens: Token[] = []) =>
  tokens.filter((token) => is(token, "from", "to", "top", "bottom")).map(({ kind }) => kind as End);

/** The end that a heading or a key names, if it names just one. "From (top)" is a from. */
export function endNamed(tokens: Token[]): End | undefined {
  if (tokens.filter(isWord).length > 4) return undefined;
  const ends = endsIn(tokens);
  const plainest = ends.filter((end) => end === "from" || end === "to");
  const [end, rival] = new Set(plainest.length > 0 ? plainest : ends);
  if (end) return rival ? undefined : end;
  return is(tokens.at(-1), "atOrTo", "link") ? "to" : undefined;
}
