import type { JumpType } from "../engine/board.ts";
import { type Ends, type Findings, HALF_A_JUMP, notASquare, UNCLEAR } from "./findings.ts";
import { phraseOf, readJumps } from "./phrase.ts";
import { endOf, JUMP_WORDS, squareIn, typeOf, typeOfWord, wordsOf } from "./vocabulary.ts";

const MAX_DEPTH = 16;
const TOKEN =
  /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|\/\*[\s\S]*?(?:\*\/|$)|(?:\/\/|#).*|=>|->|[\w .]+|[\s\S]/g;
const CLOSERS: Record<string, string> = { "{": "}", "[": "]", "(": ")" };

/** `key: text`, `key: [items]`, or either without its key. */
interface Item {
  line: number;
  key: string;
  text: string;
  items?: Item[];
}

export const isLiteral = (text: string) =>
  /\{\s*(\W?\w+\W?\s*[:=,]|[{}#/])|\[\s*[[({]|"\s*:\s*\[/.test(text);

/** Reads JSON, and the dictionaries, lists and tuples of most languages. JSON.parse would hide a repeated key. */
export function readLiteral(text: string, findings: Findings): void {
  const items = itemsIn(text, findings);
  if (!findings.hasFaults)
    readItems({ line: 1, key: "", text: "", items }, undefined, findings, true);
}

function itemsIn(text: string, findings: Findings): Item[] {
  const top: Item[] = [];
  const open: { closer: string; line: number; siblings: Item[] }[] = [];
  let siblings = top;
  let line = 1;
  let item: Item = { line, key: "", text: "" };
  const finishItem = () => {
    if (item.key || item.items || item.text.trim()) siblings.push(item);
    item = { line, key: "", text: "" };
  };

  for (const [token] of text.matchAll(TOKEN)) {
    const closer = CLOSERS[token];
    if (!item.key && !item.text.trim()) item.line = line;
    if (closer) {
      if (open.push({ closer, line, siblings }) > MAX_DEPTH) break;
      const items: Item[] = [];
      item = { line: item.line, key: `${item.key} ${item.text}`.trim(), text: "", items };
      finishItem();
      siblings = items;
    } else if ("}])".includes(token)) {
      finishItem();
      if (open.at(-1)?.closer !== token)
        findings.refuse(line, `This ${token} closes nothing. Check the brackets.`);
      siblings = open.pop()?.siblings ?? top;
    } else if (/^(:|=|=>|->)$/.test(token)) {
      item = { ...item, key: `${item.key} ${item.text}`.trim(), text: "" };
    } else if (token === "," || token === ";" || (token === "\n" && item.text.trim())) finishItem();
    else if (!/^(\/[/*]|#)/.test(token)) item.text += token.replace(/^["']|["']$/g, "");
    line += token.split("\n").length - 1;
  }
  finishItem();
  const unclosed = open.at(-1);
  if (unclosed) {
    const trouble =
      open.length > MAX_DEPTH
        ? `Brackets are nested more than ${MAX_DEPTH} deep.`
        : `A ${unclosed.closer} is missing. Is the text cut short?`;
    findings.refuse(unclosed.line, trouble);
  }
  return top;
}

function readItems(
  { line, key, items = [] }: Item,
  outer: JumpType | undefined,
  findings: Findings,
  isTop = false,
): void {
  const keyWords = wordsOf(key);
  const typeItem = items.find(
    (item) =>
      /^(type|kind|)$/i.test(item.key) &&
      !/\d/.test(item.text) &&
      wordsOf(item.text).length === 1 &&
      typeOf(wordsOf(item.text)),
  );
  const label =
    typeOf(wordsOf(typeItem?.text ?? "")) ?? (keyWords.some(typeOfWord) ? typeOf(keyWords) : outer);
  if (keyWords.some(typeOfWord)) findings.declaresBoard = true;
  const ends: Ends = {};
  const bare: number[] = [];
  const unnamed: Item[] = [];

  for (const item of items) {
    const words = wordsOf(item.key);
    const end = endOf(words);
    const square = squareIn(item.text);
    const keySquare = squareIn(item.key);
    const setting = /^(board )?(size|squares)$/.test(words.join(" "))
      ? "size"
      : /^col(umn)?s$/.test(words.join())
        ? "columns"
        : undefined;
    if (words.join() === "rules" || item === typeItem) continue;
    if (end && !item.items?.some((inner) => inner.key || inner.items)) {
      ends[end] ??= [];
      for (const { text } of item.items ?? [item]) {
        const value = squareIn(text);
        if (value === undefined) findings.refuse(item.line, notASquare(text));
        else ends[end]?.push(value);
      }
    } else if (item.items) readItems(item, label, findings);
    else if (setting || keySquare !== undefined) {
      if (square === undefined)
        findings.refuse(item.line, item.text.trim() ? notASquare(item.text) : HALF_A_JUMP);
      else if (setting) findings.set(item.line, setting, square);
      else findings.add(item.line, keySquare ?? square, square, label);
    } else if (!item.key && square !== undefined) bare.push(square);
    else if (!item.key || !/\p{L}/u.test(item.key) || (typeOf(words) && square === undefined)) {
      const phrase = phraseOf(`${item.key} ${item.text}`.trim());
      const isTitle = isTop && phrase.numbers.length === 1 && phrase.words.length > 0;
      if (phrase.numbers.length > 0 && !isTitle) readJumps(phrase, item.line, label, findings);
    } else if (square !== undefined) unnamed.push(item);
  }

  // {"3": {"to": 22}}
  const keySquare = squareIn(key);
  if (keySquare !== undefined && ends.to && !ends.from) ends.from = [keySquare];
  findings.addEnds(line, ends, label);
  const holdsJumps =
    keyWords.length === 0 || keyWords.some((word) => typeOfWord(word) || JUMP_WORDS.has(word));
  const [from, to] = bare;
  if (bare.length === 2 && from !== undefined && to !== undefined && holdsJumps && !isTop)
    findings.add(line, from, to, label);
  else if (bare.length > 0) findings.refuse(line, bare.length === 1 ? HALF_A_JUMP : UNCLEAR);
  else if (
    unnamed.length > 0 &&
    Object.keys(ends).length === 0 &&
    holdsJumps &&
    !items.some((item) => item.items || squareIn(item.key) !== undefined)
  ) {
    findings.refuse(
      line,
      'It is not clear where this jump starts and ends. Name its fields "from" and "to".',
    );
  }
}
