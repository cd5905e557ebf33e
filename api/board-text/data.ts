import type { JumpType } from "../engine/board.ts";
import { type Ends, type Evidence, type Findings, type Measure, UNCLEAR } from "./findings.ts";
import { type Cell, linesOf } from "./ledger.ts";
import type { NotesReader } from "./notes.ts";
import { hasDigit, squareIn } from "./numbers.ts";
import { plainOf } from "./plain.ts";
import { measureOf } from "./sizes.ts";
import { addSpecialSquare } from "./special-squares.ts";
import {
  type End,
  endNamed,
  has,
  hasOnly,
  isUnderstood,
  isWord,
  namesJumps,
  type Token,
  tokensOf,
  typeIn,
  wordsOf,
} from "./tokens.ts";
import type { Item } from "./trees.ts";

const ABOUT_THE_GAME = /^(rules|players?|dice|die|count)$/i;
const IDENTIFIER = /^(id|index|number|tile_?id)$/i;

interface KeyMeaning {
  words: Token[];
  end?: End;
  measure?: Measure;
  namesSquare: boolean;
}

/** What the keys above an item say of it. */
interface Context {
  label?: JumpType;
  /** The key that it is under, if that does not say that it holds jumps. */
  unnamed?: string;
  sure: boolean;
  /** The square of the tile that it is in. */
  tile?: Cell;
}

const isSquare = (text?: string) => squareIn(text) !== undefined;
const keyOf = ({ key, keyAt }: Item): Cell => ({ at: keyAt, text: key });
const fieldOf = ({ items = [] }: Item, name: string) => items.find(({ key }) => key === name);
const isList = ({ items }: Item) => items?.every((inner) => !inner.key && !inner.items) ?? false;
const isSpecialSquare = (item: Item) =>
  fieldOf(item, "square") !== undefined &&
  (item.items ?? []).every(({ key }) => ["square", "text", "effect"].includes(key));

/** Finds the board in JSON, YAML or XML. */
export class DataReader {
  /** The same few keys come thousands of times. */
  readonly #meanings = new Map<string, KeyMeaning>();

  constructor(
    private readonly findings: Findings,
    private readonly notes: NotesReader,
  ) {}

  #meaningOf(key: string): KeyMeaning {
    let meaning = this.#meanings.get(key);
    if (!meaning) {
      const words = wordsOf(key).filter(isWord);
      const isSquareIndex = has(words, "square") && hasOnly(words, "square", "filler", "no");
      const namesSquare = IDENTIFIER.test(key) || isSquareIndex;
      meaning = { words, end: endNamed(words), measure: measureOf(words), namesSquare };
      this.#meanings.set(key, meaning);
    }
    return meaning;
  }

  #isKind = ({ key, text }: Item) =>
    hasOnly(this.#meaningOf(key).words, "type") && !hasDigit(key) && /^[\p{L}\p{M}]+$/u.test(text);

  #contextOf(node: Item, outer: Context): Context {
    const { words } = this.#meaningOf(node.key);
    const kind = this.#meaningOf(node.items?.find(this.#isKind)?.text ?? "").words;
    const label = typeIn(kind, typeIn(words, outer.label));
    const tile =
      node.items?.find((item) => this.#meaningOf(item.key).namesSquare && isSquare(item.text)) ??
      (isSquare(node.key) ? keyOf(node) : outer.tile);
    if (words.length === 0)
      return { ...outer, label, tile, sure: outer.sure || (label !== undefined && !outer.label) };
    // "Moves" may be a board's jumps, or a game's log.
    const holdsJumps =
      label !== undefined || namesJumps(words) || has(words, "motion", "board", "square");
    const sure = (isUnderstood(words) && !has(words, "motion")) || typeIn(kind) !== undefined;
    return {
      label,
      tile,
      sure,
      unnamed: holdsJumps && (label || !has(words, "square")) ? undefined : node.key,
    };
  }

  /** A font's size is not the board's. */
  #describesBoard({ key, items = [] }: Item): boolean {
    const { words, measure } = this.#meaningOf(key);
    const holdsJumps = items.some(
      (item) => item.items && namesJumps(this.#meaningOf(item.key).words),
    );
    return measure !== undefined || hasOnly(words, "board", "filler", "both") || holdsJumps;
  }

  #readMeasure(item: Item, measure: Measure): void {
    const [across, down, third] = item.items ?? [];
    if (across && down && !third) {
      this.findings.measure(across, "columns");
      this.findings.measure(down, "rows");
    } else if (isSquare((across ?? item).text) && !down)
      this.findings.measure(across ?? item, measure);
    else {
      const tokens = tokensOf(item);
      const [first, by, second] = tokens.filter((token) => !has([token], "square"));
      if (first?.value && by?.kind === "by" && second?.value)
        this.#readMeasure(
          { ...item, items: [first, second].map((side) => ({ ...item, ...side })) },
          measure,
        );
      else if (first?.value && !by) this.findings.measure(first, measure);
      else if (measure === "size" || hasDigit(item.text))
        this.findings.refuse(keyOf(item), ["not-a-number", { field: item.key }]);
    }
  }

  /** A value such as "3 -> 22", or several lines of them. */
  #readText(item: Item, type: JumpType | undefined): void {
    const isKeyPart = hasDigit(item.key) && item.keyAt < item.at;
    const padding = " ".repeat(isKeyPart ? Math.max(0, item.at - item.keyAt - item.key.length) : 0);
    const value = isKeyPart ? { at: item.keyAt, text: item.key + padding + item.text } : item;
    // To YAML, "4:14" is a key with no value.
    const whole = item.text ? value : keyOf(item);
    for (const line of linesOf(whole)) this.notes.read({ ...line, text: plainOf(line.text) }, type);
  }

  read(node: Item, outer: Context = { sure: true }): void {
    const findings = this.findings;
    const items = node.items ?? [];
    const context = this.#contextOf(node, outer);
    const { label, unnamed, sure } = context;
    const evidence: Evidence = { label, sure: sure && !unnamed, aside: unnamed };
    const describesBoard = !label && this.#describesBoard(node);
    const endsByType = new Map<JumpType | undefined, Ends>();
    const bare: Item[] = [];
    let unexplained = 0;

    for (const item of items) {
      if (this.#isKind(item) || ABOUT_THE_GAME.test(item.key) || IDENTIFIER.test(item.key))
        continue;
      const { words, end, measure, namesSquare } = this.#meaningOf(item.key);
      const type = typeIn(words, label);
      const isValue = !item.items || isList(item);
      if (item.key === "squares" && item.items?.every(isSpecialSquare))
        this.#readSpecialSquares(item.items);
      else if (end && isValue)
        endsByType.set(type, { ...endsByType.get(type), [end]: item.items ?? [item] });
      else if (measure && describesBoard && (!item.items || (measure === "size" && isValue)))
        this.#readMeasure(item, measure);
      else if (item.items) this.read(item, context);
      else if (isSquare(item.key)) findings.add({ from: [keyOf(item)], to: [item] }, evidence);
      else if (!item.key && /^-?[\d.]+$/.test(item.text)) bare.push(item);
      else if (unnamed || namesSquare || !hasDigit(item.key + item.text)) continue;
      else if (isSquare(item.text)) unexplained++;
      else if (namesJumps(words) || words.length === 0) this.#readText(item, type);
    }

    const isNested = items.some((item) => item.items);
    if (bare.length > 2 && !unnamed) findings.refuse(node, UNCLEAR);
    else if (bare.length > 0) findings.add({ from: bare.slice(0, 1), to: bare.slice(1) }, evidence);
    else if (
      !node.key &&
      !isNested &&
      !unnamed &&
      endsByType.size === 0 &&
      unexplained > (outer.label ? 0 : 1)
    )
      findings.refuse(node, ["unclear-numbers.ends"]);
    if (context.tile && context.tile !== outer.tile && !label)
      findings.addEmptySquare(context.tile, true);
    for (const [type, ends] of endsByType)
      this.#addEnds(ends, { ...context, label: type }, isNested || unnamed === node.key);
  }

  #addEnds(ends: Ends, { label, sure, unnamed, tile }: Context, isBesideOthers: boolean): void {
    const lists = Object.values(ends);
    // A tile's jump says only where it goes.
    const isOfTile = tile && lists.length === 1 && !ends.from;
    if (isOfTile && !hasDigit(lists[0]?.[0]?.text)) return;
    // A lone "start", or a "start" and a "finish" beside the jumps, are about the game.
    if (isBesideOthers && !label && !isOfTile && lists.every((list) => list.length === 1)) return;
    this.findings.add(isOfTile ? { from: [tile], ...ends } : ends, {
      label,
      sure,
      unknownList: label ? undefined : unnamed,
    });
  }

  #readSpecialSquares(items: Item[]): void {
    for (const item of items) {
      const square = fieldOf(item, "square") ?? item;
      addSpecialSquare(this.findings, {
        square,
        text: fieldOf(item, "text"),
        effect: fieldOf(item, "effect"),
      });
    }
  }
}
