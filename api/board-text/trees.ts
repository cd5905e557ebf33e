import { XMLParser, XMLValidator } from "fast-xml-parser";
import {
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
} from "js-yaml";
import { type Cell, fail, TOO_LONG } from "./findings.ts";

/** `key: text`, `key: [items]`, or either without its key. */
export type Item = Cell & { key: string; items?: Item[] };
type XmlNode = Record<string | symbol, unknown>;

const PLACE = XMLParser.getMetaDataSymbol() as symbol;
const MAX_DEPTH = 20;
/** Keys, values and ends of lists. The fullest board that fits in a request has fewer. */
const MAX_EVENTS = 16_000;

/** Gives the line of each offset, for offsets that never go back. */
function lineCounter(text: string) {
  let [line, seen] = [1, 0];
  return (offset = 0) => {
    while (seen < offset) line += Number(text[seen++] === "\n");
    return line;
  };
}

/** Undefined if the text is not JSON or YAML. Events keep a repeated key, so that it can be refused. */
export function yamlTree(text: string): Item | undefined {
  const isFlow = /^\s*[[{]/.test(text) && !/^[^"]*\(/.test(text);
  if (!isFlow && !/^ +(- )?["']?\w+["']?: /m.test(text)) return undefined;
  const lineAt = lineCounter(text);
  function itemsOf(events: Iterable<Event>): Item[] {
    const items: Item[] = [];
    for (const event of events) {
      if (event.type === EVENT_ID.POP) break;
      if (event.type === EVENT_ID.SCALAR) {
        // YAML folds a plain value's lines into one, and they may be a list of jumps.
        const written = text.slice(event.valueStart, event.valueEnd).replace(/^null$/, "");
        const said = event.style === SCALAR_STYLE.PLAIN ? written : getScalarValue(text, event);
        items.push({ line: lineAt(event.valueStart), key: "", text: said });
      } else if (event.type === EVENT_ID.ALIAS) items.push({ line: lineAt(), key: "" });
      else {
        const line = lineAt("start" in event ? event.start : 0);
        const inner = itemsOf(events);
        const values = inner.flatMap((value, index) =>
          index % 2 ? { ...value, key: inner[index - 1]?.text ?? "" } : [],
        );
        items.push({ line, key: "", items: event.type === EVENT_ID.MAPPING ? values : inner });
      }
    }
    return items;
  }
  try {
    const events = parseEvents(text, { maxDepth: MAX_DEPTH });
    if (events.length > MAX_EVENTS) fail(1, TOO_LONG);
    const items = itemsOf(events.values()).flatMap((document) => document.items ?? []);
    return items.every((item) => item.items) ? { line: 1, key: "", items } : undefined;
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
}

/** Undefined if the text is not XML. An element's attributes and children are its items. */
export function xmlTree(text: string): Item | undefined {
  if (!/^\s*<[?!\p{L}]/u.test(text)) return undefined;
  const unreadable = "This XML cannot be read. Check its tags, or send the jumps as a list.";
  const verdict = XMLValidator.validate(text);
  if (verdict !== true) fail(verdict.err.line, unreadable);
  const lineAt = lineCounter(text);
  function itemOf(node: XmlNode): Item {
    const { ":@": attributes = {}, ...content } = node;
    const [key = "", value] = Object.entries(content)[0] ?? [];
    const line = lineAt((node[PLACE] as { startIndex?: number } | undefined)?.startIndex);
    if (!Array.isArray(value)) return { line, key: "", text: String(value) };
    const named = Object.entries(attributes as Record<string, string>);
    const items = [...named.map(([key, text]) => ({ line, key, text })), ...value.map(itemOf)];
    return items.length === 1 && !items[0]?.key ? { line, ...items[0], key } : { line, key, items };
  }
  const parser = new XMLParser({
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignoreDeclaration: true,
    parseTagValue: false,
    processEntities: false,
    maxNestedTags: MAX_DEPTH,
  });
  try {
    const root = itemOf(parser.parse(text)[0]);
    return root.items && { ...root, key: "" };
  } catch {
    return fail(1, unreadable);
  }
}
