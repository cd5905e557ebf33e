import { EFFECTS, type JumpType, MAX_TEXT_LENGTH } from "../engine/board.ts";
import { type Ends, type Findings, UNCLEAR } from "./findings.ts";
import type { LineReader } from "./lines.ts";
import { measureOf } from "./sizes.ts";
import type { Item } from "./trees.ts";
import { endNamed, gistOf, namesJumps, squareIn, typeIn } from "./vocabulary.ts";

const ABOUT_THE_GAME = /^(rules|players?|dice|die|id|count|index)$/i;
const NO_ENDS = 'It is not clear where this jump starts and ends. Name its fields "from" and "to".';

const isSquare = (text?: string) => squareIn(text) !== undefined;
const isKind = ({ key, text = "" }: Item) => /^(type|kind|)$/i.test(key) && /^\p{L}+$/u.test(text);
const isSpecialSquare = ({ items = [] }: Item) =>
  items.some(({ key }) => key === "square") &&
  items.every(({ key }) => /^(square|text|effect)$/.test(key));

function readKey(key: string) {
  const gist = gistOf(key);
  return { gist, end: endNamed(gist), measure: measureOf(key) };
}

/** Finds the board in JSON, YAML or XML. */
export function readData(root: Item, findings: Findings, reader: LineReader): void {
  // The same few keys come thousands of times.
  const meanings = new Map<string, ReturnType<typeof readKey>>();
  function meaningOf(key: string) {
    const meaning = meanings.get(key) ?? readKey(key);
    meanings.set(key, meaning);
    return meaning;
  }

  /** `unnamed` is the key that this is under, if that does not say that it holds jumps. */
  function visit({ line, key, items = [] }: Item, outer?: JumpType, outerName?: string): void {
    const name = meaningOf(key).gist;
    const kind = items.find(isKind);
    const label = typeIn(gistOf(kind?.text ?? ""), typeIn(name, outer));
    const unnamed = label || namesJumps(name) ? undefined : /[a-z]/.test(name) ? key : outerName;
    // A font's size is not the board's.
    const isOfBoard =
      [key, `${key} size`].some((label) => meaningOf(label).measure) ||
      items.some((item) => item.items && namesJumps(meaningOf(item.key).gist));
    const endsByType = new Map<JumpType | undefined, Ends>();
    const bare: Item[] = [];
    let unexplained = 0;

    for (const item of items) {
      if (item === kind || ABOUT_THE_GAME.test(item.key)) continue;
      const { gist, end, measure } = meaningOf(item.key);
      const [square, type] = [squareIn(item.text), typeIn(gist, label)];
      if (item.key === "squares" && item.items?.every(isSpecialSquare))
        item.items.forEach(readSpecialSquare);
      else if (end && !item.items?.some((inner) => inner.key || inner.items))
        endsByType.set(type, { ...endsByType.get(type), [end]: item.items ?? [item] });
      else if (measure === "size" && item.items?.every((inner) => !inner.key))
        reader.read(item.line, `size ${item.items.map((inner) => inner.text)}`);
      else if (item.items) visit(item, label, unnamed);
      else if (measure && square !== undefined && !label && isOfBoard)
        findings.measure(item.line, measure, square);
      else if (isSquare(item.key))
        findings.add({ from: [{ ...item, text: item.key }], to: [item] }, label, unnamed);
      else if (!item.key && /^-?[\d.]+$/.test(item.text ?? "")) bare.push(item);
      else if (unnamed || !/\p{Nd}| to /u.test(`${item.key} ${item.text}`)) continue;
      else if (square !== undefined) unexplained++;
      else if (measure || namesJumps(gist) || !/[a-z]/.test(gist)) {
        const said = `${namesJumps(gist) && !measure ? "" : item.key} ${item.text ?? ""}`;
        for (const [offset, part] of said.split("\n").entries())
          reader.read(item.line + offset, part, type);
      }
    }

    const isNested = items.some((item) => item.items);
    if (bare.length > 2 && !unnamed) findings.refuse(line, UNCLEAR);
    else if (bare.length > 0)
      findings.add({ from: bare.slice(0, 1), to: bare.slice(1) }, label, unnamed);
    else if (!key && !isNested && endsByType.size === 0 && unexplained > (outer ? 0 : 1))
      findings.refuse(line, NO_ENDS);
    // A lone "start", or a "start" and a "finish" beside the jumps, are about the game.
    const isInDoubt = isNested || unnamed === key;
    for (const [type, ends] of endsByType) {
      if (isInDoubt && !type && Object.values(ends).every((list) => list.length === 1)) continue;
      // {"3": {"to": 22}}
      findings.add(isSquare(key) ? { from: [{ line, text: key }], ...ends } : ends, type);
    }
  }

  function readSpecialSquare({ line, items = [] }: Item): void {
    const {
      square,
      text,
      effect: named,
    } = Object.fromEntries(items.map((item) => [item.key, item.text]));
    const effect = EFFECTS.find((known) => known === named);
    if (named && !effect) findings.refuse(line, `An effect is ${EFFECTS.join(" or ")}.`);
    if (text && ([...text].length > MAX_TEXT_LENGTH || /[\p{Cc}\p{Cs}]/u.test(text)))
      findings.refuse(line, `A square's text is one line of up to ${MAX_TEXT_LENGTH} characters.`);
    findings.squares.push({ line, square: squareIn(square) ?? 0, text, effect });
    for (const item of items) findings.used.add(item.line);
  }

  visit(root);
}
