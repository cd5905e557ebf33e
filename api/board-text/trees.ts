import { XMLParser, XMLValidator } from "fast-xml-parser";
import {
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from "js-yaml";
import type { Complaint } from "../faults.ts";
import { fail, TOO_LONG } from "./findings.ts";
import type { Cell } from "./ledger.ts";
import { blanked } from "./plain.ts";
import { namesJumps, wordsOf } from "./tokens.ts";

/** `key: text`, `key: [items]`, or either without its key. */
export type Item = Cell & { key: string; keyAt: number; items?: Item[] };
type XmlNode = Record<string | symbol, unknown>;

const PLACE = XMLParser.getMetaDataSymbol() as symbol;
const MAX_DEPTH = 20;
/** Keys, values and ends of lists. The fullest board that fits in a request has fewer. */
const MAX_EVENTS = 16_000;
const ROOT = "<root>";
const DECLARATION = /<\?xml[^<>]*>/;
/** A line of a list, in a text that only begins with markup. */
const UNTAGGED_PAIR = /^[^<\d\n]*\d+[^<\d\n]+\d[^<\n]*$/m;
const INDENTED_KEY = /^ +(- )?["']?[\p{L}\w]+["']?: |^ *- \{|: [&*]\w/mu;

const unnamed = (at: number, text: string, items?: Item[]): Item => ({
  at,
  text,
  key: "",
  keyAt: at,
  items,
});

/**
 * Undefined if the plain text is not JSON or YAML. Its values are taken as they were written.
 * Events keep a repeated key, so that it can be refused.
 */
export function yamlTree(text: string, written: string): Item | undefined {
  const isFlow = /^\s*[[{]/.test(text) && !/^[^"]*\(/.test(text);
  if (!isFlow && !INDENTED_KEY.test(text)) return undefined;
  const anchors = new Map<string, { item: Item; weight: number }>();
  /** An alias counts as all that it stands for, so that a few of them cannot make millions. */
  let weight = 0;

  function itemOf(event: Event, events: Iterable<Event>): Item {
    if (event.type === EVENT_ID.SCALAR) {
      // YAML folds a plain value's lines into one, and they may be a list of jumps.
      const unfolded = written.slice(event.valueStart, event.valueEnd).replace(/^null$/, "");
      return unnamed(
        Math.max(0, event.valueStart),
        event.style === SCALAR_STYLE.PLAIN ? unfolded : getScalarValue(written, event),
      );
    }
    const inner = itemsOf(events);
    const values = inner.flatMap((value, index) => {
      const key = inner[index - 1];
      return index % 2 && key ? { ...value, key: key.text, keyAt: key.at } : [];
    });
    return unnamed(
      "start" in event ? event.start : 0,
      "",
      event.type === EVENT_ID.MAPPING ? values : inner,
    );
  }

  function itemsOf(events: Iterable<Event>): Item[] {
    const items: Item[] = [];
    for (const event of events) {
      const before = weight++;
      if (weight > MAX_EVENTS) fail(1, TOO_LONG);
      if (event.type === EVENT_ID.POP) break;
      const anchor = "anchorStart" in event ? text.slice(event.anchorStart, event.anchorEnd) : "";
      if (event.type === EVENT_ID.ALIAS) {
        const target = anchors.get(anchor);
        weight += target?.weight ?? 0;
        items.push(target?.item ?? unnamed(event.anchorStart, `*${anchor}`));
      } else {
        const item = itemOf(event, events);
        if (anchor) anchors.set(anchor, { item, weight: weight - before });
        items.push(item);
      }
    }
    return items;
  }

  try {
    const documents = itemsOf(parseEvents(text, { maxDepth: MAX_DEPTH }).values());
    const items = documents.flatMap((document) => document.items ?? []);
    return items.every((item) => item.items) ? unnamed(0, "", items) : undefined;
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

/** Undefined if the text is not XML. An element's attributes and children are its items. */
export function xmlTree(text: string): Item | undefined {
  if (!/^\s*<[?!\p{L}]/u.test(text)) return undefined;
  const unreadable: Complaint = ["unreadable-xml"];
  // Jumps are often copied out of a file without its root.
  const xml = `${ROOT}${text.replace(DECLARATION, blanked)}</root>`;
  const verdict = XMLValidator.validate(xml);
  const isWhole = verdict === true && text.trimEnd().endsWith(">");
  if (!isWhole && UNTAGGED_PAIR.test(text)) return undefined;
  if (verdict !== true) fail(verdict.err.line, unreadable);

  // The parser gives places only for elements, so the rest are looked for in order.
  let cursor = 0;
  function placeOf(piece: string): number {
    const found = text.slice(cursor, cursor + 500).indexOf(piece);
    if (found < 0) return cursor;
    cursor += found + piece.length;
    return cursor - piece.length;
  }

  function itemOf(node: XmlNode): Item {
    const { ":@": attributes = {}, ...content } = node;
    const [key = "", value] = Object.entries(content)[0] ?? [];
    if (!Array.isArray(value)) return unnamed(placeOf(String(value)), String(value));
    const { startIndex = 0 } = (node[PLACE] ?? {}) as { startIndex?: number };
    const at = Math.max(0, startIndex - ROOT.length);
    cursor = at + key.length;
    const named = Object.entries(attributes as Record<string, string>).map(([name, said]) => {
      const keyAt = placeOf(name);
      return { key: name, keyAt, at: placeOf(said), text: said };
    });
    const items: Item[] = [...named, ...value.map(itemOf)];
    const [only] = items;
    const isValue = only && items.length === 1 && !only.key;
    return { ...(isValue ? only : unnamed(at, "", items)), key, keyAt: at };
  }

  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignorePiTags: true,
    parseTagValue: false,
    // Numeric references, such as `&#51;`, come with this.
    htmlEntities: true,
    maxNestedTags: MAX_DEPTH,
  });
  try {
    const root = itemOf(parser.parse(xml)[0]);
    const [only, other] = root.items ?? [];
    const top = only?.items && !other && !namesJumps(wordsOf(only.key)) ? only : root;
    return top.items && { ...top, key: "" };
  } catch {
    return fail(1, unreadable);
  }
}
