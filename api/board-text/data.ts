import { EFFECTS, type JumpType, MAX_TEXT_LENGTH } from "../engine/board.ts";
import { type Findings, HALF_A_JUMP, notASquare, UNCLEAR } from "./findings.ts";
import type { LineReader } from "./lines.ts";
import { measureOf } from "./sizes.ts";
import type { Item } from "./trees.ts";
import { endOf, namesJumps, squareIn, typeOf, typeOfWord, wordsOf } from "./vocabulary.ts";

interface Place {
  label?: JumpType;
  /** The key that it is under, if that does not say that it holds jumps. */
  unknownName?: string;
}

/** Finds the board in JSON, YAML or XML. */
export function readData(root: Item, findings: Findings, reader: LineReader): void {
  function visit({ line, key, items = [] }: Item, outer: Place): void {
    const words = wordsOf(key);
    const typeItem = items.find(
      (item) =>
        /^(type|kind|)$/i.test(item.key) &&
        /^\p{L}+$/u.test(item.text ?? "") &&
        typeOf(wordsOf(item.text ?? "")),
    );
    const label =
      typeOf(wordsOf(typeItem?.text ?? "")) ??
      (words.some(typeOfWord) ? typeOf(words) : outer.label);
    const unknownName =
      words.length === 0 ? outer.unknownName : namesJumps(words) || label ? undefined : key;
    const endsByType = new Map<JumpType | undefined, Record<string, Item[]>>();
    const bare: number[] = [];
    let unexplained = 0;

    for (const item of items) {
      const { text = "" } = item;
      const itsWords = wordsOf(item.key);
      const [end, measure, square, keySquare] = [
        endOf(itsWords),
        measureOf(item.key),
        squareIn(text),
        squareIn(item.key),
      ];
      if (item === typeItem || /^(rules|players?|dice|die)$/i.test(item.key)) continue;
      if (item.key === "squares" && item.items?.every(isSpecialSquare))
        item.items.forEach(readSpecialSquare);
      else if (
        end &&
        itsWords.length <= 3 &&
        !item.items?.some((inner) => inner.key || inner.items)
      ) {
        const type = typeOf(itsWords) ?? label;
        endsByType.set(type, { ...endsByType.get(type), [end]: item.items ?? [item] });
      } else if (item.items) visit(item, { label, unknownName });
      else if (measure && square !== undefined && !label)
        findings.measure(item.line, measure, square);
      else if (keySquare !== undefined && square !== undefined)
        findings.add(item.line, keySquare, square, label, unknownName);
      else if (unknownName !== undefined) continue;
      else if (keySquare !== undefined)
        findings.refuse(item.line, text ? notASquare(text) : HALF_A_JUMP);
      else if (!item.key && square !== undefined) bare.push(square);
      else if (
        !/\p{L}/u.test(item.key) ||
        ((namesJumps(itsWords) || measure) && square === undefined)
      ) {
        const said = measure
          ? `${item.key}: ${text}`
          : /\d/.test(item.key) && !/\p{L}/u.test(item.key)
            ? `${item.key} ${text}`
            : text;
        for (const [offset, part] of said.split("\n").entries())
          reader.read(item.line + offset, part, typeOf(itsWords) ?? label);
      } else if (square !== undefined && !/^(id|count|index)$/i.test(item.key)) unexplained++;
    }

    const [from, to] = bare;
    if (bare.length === 2 && from !== undefined && to !== undefined)
      findings.add(line, from, to, label);
    else if (bare.length > 0) findings.refuse(line, bare.length === 1 ? HALF_A_JUMP : UNCLEAR);
    else if (
      unexplained > 0 &&
      !key &&
      endsByType.size === 0 &&
      items.every((item) => !item.items) &&
      (outer.label || unexplained > 1) &&
      items !== root.items
    )
      findings.refuse(
        line,
        'It is not clear where this jump starts and ends. Name its fields "from" and "to".',
      );
    for (const [type, cells] of endsByType)
      readEnds(
        { line, key, items },
        cells,
        type,
        (unknownName !== undefined && words.length > 0) || items.some((item) => item.items),
      );
  }

  function readEnds(
    { line, key }: Item,
    cells: Record<string, Item[]>,
    label: JumpType | undefined,
    isInDoubt: boolean,
  ) {
    // {"3": {"to": 22}}
    if (squareIn(key) !== undefined && !cells.from) cells.from = [{ line, key, text: key }];
    const lists = Object.entries(cells);
    // A lone "start", or a "start" and a "finish" beside the jumps, are about the game.
    if (isInDoubt && !label && lists.every(([, list]) => list.length === 1)) return;
    const all = lists.flatMap(([, list]) => list);
    const slip = all.find(({ text = "" }) => squareIn(text) === undefined);
    if (slip) return findings.refuse(slip.line, slip.text ? notASquare(slip.text) : HALF_A_JUMP);
    for (const item of all) findings.used.add(item.line);
    findings.addEnds(
      line,
      Object.fromEntries(
        lists.map(([end, list]) => [end, list.map(({ text = "" }) => squareIn(text))]),
      ),
      label,
    );
  }

  function readSpecialSquare({ line, items = [] }: Item): void {
    const {
      square = "",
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

  visit(root, {});
}

const isSpecialSquare = ({ items = [] }: Item) =>
  items.some(({ key }) => key === "square") &&
  items.every(({ key }) => /^(square|text|effect)$/.test(key));
