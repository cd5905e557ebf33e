import { XMLParser, XMLValidator } from "fast-xml-parser";
import { isCollection, isPair, isScalar, LineCounter, parseDocument } from "yaml";
import { invalid } from "../problems.ts";
import { withoutStacks } from "./decode.ts";
import { faultOn } from "./findings.ts";

/** `key: text`, `key: [items]`, or either without its key. */
export interface Item {
  line: number;
  key: string;
  text?: string;
  items?: Item[];
}

/** The fullest board, with text on every square, has fewer. Past them, the libraries would be slow. */
const MAX_MARKS = 16_000;
const MAX_DEPTH = 20;

function checkExtent(text: string, opens: RegExp, closes: RegExp): void {
  let [line, depth, marks] = [1, 0, 0];
  for (const [mark] of text.matchAll(/<\/|\/>|<[!?]|[\n[\]{}<,:&*!?-]/g)) {
    line += Number(mark === "\n");
    depth = Math.max(0, depth + Number(opens.test(mark)) - Number(closes.test(mark)));
    marks += Number(mark !== "\n");
    if (depth > MAX_DEPTH)
      throw invalid(faultOn(line, `This is nested over ${MAX_DEPTH} deep. Send only the board.`));
    if (marks > MAX_MARKS)
      throw invalid(faultOn(line, "This is far longer than any board. Send only the board."));
  }
}

/** Undefined if the text is not JSON or YAML. A repeated key is kept, so that it can be refused. */
export function yamlTree(text: string): Item | undefined {
  const isFlow = /^\s*[[{]/.test(text) && !/^[^"]*\(/.test(text);
  if (!isFlow && !/^ +(- )?["']?\w+["']?: /m.test(text)) return undefined;
  checkExtent(text, /[[{]/, /[\]}]/);
  const lineCounter = new LineCounter();
  const { contents, errors } = withoutStacks(() =>
    parseDocument(text, {
      lineCounter,
      schema: "failsafe",
      uniqueKeys: false,
      prettyErrors: false,
      logLevel: "silent",
    }),
  );
  if (errors.length > 0 || !isCollection(contents)) return undefined;

  const lineAt = (node: unknown) =>
    (isScalar(node) || isCollection(node)) && node.range
      ? lineCounter.linePos(node.range[0]).line
      : undefined;
  function itemOf(node: unknown, key: string, line: number, depth: number): Item {
    if (depth > MAX_DEPTH)
      throw invalid(faultOn(line, `This is nested over ${MAX_DEPTH} deep. Send only the board.`));
    if (isPair(node))
      return itemOf(
        node.value,
        isScalar(node.key) ? String(node.key.value) : "",
        lineAt(node.key) ?? line,
        depth,
      );
    if (isCollection(node))
      return {
        line,
        key,
        items: node.items.map((inner) => itemOf(inner, "", lineAt(inner) ?? line, depth + 1)),
      };
    if (!isScalar(node)) return { line, key, text: "" };
    // YAML folds a plain value's lines into one, and they may be a list of jumps.
    const said =
      node.type === "PLAIN" && node.range
        ? text.slice(node.range[0], node.range[1])
        : String(node.value ?? "");
    return {
      line: lineAt(node) ?? line,
      key,
      text: said === "null" && node.type === "PLAIN" ? "" : said,
    };
  }
  return itemOf(contents, "", lineAt(contents) ?? 1, 0);
}

type XmlNode = Record<string | symbol, unknown>;

/** Undefined if the text is not XML. An element's attributes and children are its items. */
export function xmlTree(text: string): Item | undefined {
  if (!/^\s*<[?!\p{L}]/u.test(text)) return undefined;
  checkExtent(text, /^<$/, /<\/|\/>/);
  const verdict = XMLValidator.validate(text);
  if (verdict !== true)
    throw invalid(
      faultOn(
        verdict.err.line,
        "This XML is not well formed. Check its tags, or send the jumps as a list.",
      ),
    );
  const lines = new LineCounter();
  for (const { index } of text.matchAll(/^/gm)) lines.addNewLine(index);

  function itemsOf(nodes: XmlNode[], outerLine: number): Item[] {
    return nodes.map((node) => {
      const { ":@": attributes = {}, ...content } = node;
      const [key = "", value] = Object.entries(content)[0] ?? [];
      const start = (
        node[XMLParser.getMetaDataSymbol() as symbol] as { startIndex?: number } | undefined
      )?.startIndex;
      const line = start === undefined ? outerLine : lines.linePos(start).line;
      if (!Array.isArray(value)) return { line, key: "", text: String(value) };
      const items = [
        ...Object.entries(attributes as XmlNode).map(([name, said]) => ({
          line,
          key: name,
          text: String(said),
        })),
        ...itemsOf(value, line),
      ];
      const [only] = items;
      return items.length === 1 && only && !only.key ? { ...only, key } : { line, key, items };
    });
  }
  const options = {
    preserveOrder: true,
    captureMetaData: true,
    ignoreAttributes: false,
    attributeNamePrefix: "",
    ignoreDeclaration: true,
    parseTagValue: false,
    processEntities: false,
  };
  try {
    const [root] = itemsOf(new XMLParser(options).parse(text), 1);
    return root?.items && { ...root, key: "" };
  } catch {
    throw invalid(faultOn(1, "This XML cannot be read. Send the jumps as a list."));
  }
}
