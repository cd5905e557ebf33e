import { type Cell, endOf } from "./ledger.ts";
import {
  countsSomething,
  has,
  is,
  isNumber,
  isWord,
  type Token,
  tokensOf,
  wordsOf,
} from "./tokens.ts";

/** A sentence, a list's item or a line of data. */
export interface Statement {
  at: number;
  end: number;
  tokens: Token[];
  /** The "1." or "a)" before an item. */
  marker?: Cell;
}

const COMMENT_SIGNS = [
  // Not a spreadsheet's #N/A, nor the # of "#1".
  /(?:^|\s)#+(?![#\d]|N\/A|[A-Z/0]{3,6}[!?])/u,
  /(?:^|\s)\/\//u,
  /(?:^|\s)--\s(?=[\p{L}[{(])/u,
  /^ *%/u,
  // Not a row whose first cell is empty.
  /^ *;(?!\d* *$|.*;)/u,
];
const COMMENT = new RegExp(COMMENT_SIGNS.map(({ source }) => source).join("|"), "u");
const ITEM_NUMBER =
  /^[\s*_]{0,9}\(?(?:\d{1,3}|[a-zA-Zक-ह]|[ivx]{2,4})(?:\)|\.(?![\d.]|\p{L}\.))(?=\s*[^\s,;)\]])/u;
/** A rule book's "3.2". */
const SECTION_NUMBER = /^ *\d\d?\.\d\d?\.?(?= +\p{Lu})/u;
const LIST_MARKER = new RegExp(`${ITEM_NUMBER.source}|${SECTION_NUMBER.source}`, "u");
/** Shorter lines were ended on purpose, and not by the width of a page. */
const WRAPPED_LENGTH = 36;

export function splitComment({ at, text }: Cell): { code: Cell; comment?: Cell; sign?: string } {
  const found = COMMENT.exec(text);
  if (!found) return { code: { at, text } };
  const after = found.index + found[0].length;
  return {
    code: { at, text: text.slice(0, found.index) },
    comment: { at: at + after, text: text.slice(after) },
    sign: found[0].trim(),
  };
}

/** Whether a sentence was wrapped from one line to the next. */
export function runsOn(line: string, next: string): boolean {
  if (line.length < WRAPPED_LENGTH || !line.includes(" ") || !/^[\p{Ll}\p{Nd}]/u.test(next))
    return false;
  if (COMMENT.test(line)) return false;
  const last = tokensOf({ at: 0, text: line.slice(-WRAPPED_LENGTH) }).at(-1);
  const [first] = tokensOf({ at: 0, text: next.slice(0, WRAPPED_LENGTH) });
  if (!last || !first || is(last, "stop", "colon") || last.isPlural) return false;
  if (LIST_MARKER.test(next)) return is(last, "to");
  const isLeftOpen = is(last, "from", "to", "at", "atOrTo", "and", "square", "filler", "motion");
  return (
    isLeftOpen ||
    (isWord(first) && !is(first, "ladder", "snake") && isWord(last)) ||
    is(first, "to", "and", "motion", "direction")
  );
}

function sentencesOf(tokens: Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  for (const [index, token] of tokens.entries()) {
    sentences.at(-1)?.push(token);
    const next = tokens[index + 1];
    const isEnd = is(token, "stop") && next && next.at > endOf(token) && !is(next, "stop");
    if (isEnd) sentences.push([]);
  }
  return sentences;
}

/** "Square 3: You helped! Climb to 22." is one statement. */
function joinStories(sentences: Token[][]): Token[][] {
  const joined: Token[][] = [];
  let opening: number | undefined;
  for (const sentence of sentences) {
    const numbers = sentence.filter(
      (token, index) => isNumber(token) && !countsSomething(sentence, index),
    );
    const lead = numbers.length === 1 ? sentence.slice(0, sentence.findIndex(isNumber)) : undefined;
    const givesEnd =
      lead &&
      has(lead, "to", "atOrTo") &&
      (has(lead, "motion", "ladder", "snake", "direction") ||
        has(joined.at(-1) ?? [], "ladder", "snake"));
    joined.push(sentence);
    if (givesEnd && opening !== undefined) {
      joined.push(joined.splice(opening).flat());
      opening = undefined;
    } else if (numbers.length > 0) {
      const givesStart =
        lead && (lead.length === 0 || is(lead.at(-1), "square", "at", "atOrTo", "from"));
      opening = givesStart ? joined.length - 1 : undefined;
    }
  }
  return joined;
}

/** Not the ordinal of "14. kareye". */
function markerOf(line: string): string {
  const [marker = ""] = LIST_MARKER.exec(line) ?? [];
  const mayBeOrdinal = marker.endsWith(".") && /^ \p{Ll}/u.test(line.slice(marker.length));
  const [next] = mayBeOrdinal ? wordsOf(line.slice(marker.length, marker.length + 12)) : [];
  return next?.followsItsNumber && is(next, "from", "to", "at") ? "" : marker;
}

export function statementsOf(code: Cell): Statement[] {
  const markerText = markerOf(code.text);
  const tokens = tokensOf({
    at: code.at + markerText.length,
    text: code.text.slice(markerText.length),
  });
  const sentences = joinStories(sentencesOf(tokens));
  const starts = sentences.map(([first], index) => (index > 0 && first ? first.at : code.at));
  return sentences.map((sentence, index) => ({
    at: starts[index] ?? code.at,
    end: starts[index + 1] ?? endOf(code),
    tokens: sentence,
    marker: index === 0 && markerText ? { at: code.at, text: markerText } : undefined,
  }));
}
