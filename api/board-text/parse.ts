import type { Board } from "../engine/board.ts";
import { readData } from "./data.ts";
import { decodeText } from "./decode.ts";
import { Findings } from "./findings.ts";
import { lineReader } from "./lines.ts";
import { extentOf } from "./sizes.ts";
import { delimiterIn, readTable } from "./table.ts";
import { xmlTree, yamlTree } from "./trees.ts";

const MAX_QUOTED = 200;
/** C's comments, Python's docstrings and Markdown's struck-out text. */
const BLOCK_COMMENT = /(?<=^|\s)\/\*[\s\S]*?(\*\/|$)|(?<=^|\n) *"""[^"]*"""(?=\n|$)|~~[^~\n]+~~/g;

const lineEndsOf = (text: string) => text.replace(/.+/g, "");

export interface ParsedBoard {
  board: Board;
  /** Each line that has a number, and was passed over. */
  ignored: { line: number; text: string }[];
}

/** A board's object without its title, or the `const board =` and `;` round it. Its lines stay put. */
function objectIn(text: string): string {
  const [, lead = "", object = ""] = /^([^\d{[]+)(\{.*\});?\s*$/s.exec(text) ?? [];
  return /(ladder|snake|chute)s"? ?:/i.test(object) ? lineEndsOf(lead) + object : "";
}

/** A board from text as people write it. What is unclear is refused by line, never guessed. */
export function parseBoard(bytes: Uint8Array, size?: number): ParsedBoard {
  const text = decodeText(bytes);
  const findings = new Findings();
  const reader = lineReader(findings);
  // Data may come in a Markdown fence, or with comments.
  const data = text.replace(/^ *(```|\/\/|# ).*/gm, "");
  const tree = xmlTree(data) ?? yamlTree(data) ?? yamlTree(objectIn(data));
  if (tree) readData(tree, findings, reader);
  else {
    const lines = text.replace(BLOCK_COMMENT, lineEndsOf).split("\n");
    const delimiter = delimiterIn(lines);
    if (delimiter) readTable(lines, delimiter, findings, reader);
    else for (const [index, line] of lines.entries()) reader.read(index + 1, line);
  }
  reader.finish();
  findings.adoptUnnamed();
  const board = findings.board(extentOf(findings, size));
  const ignored: ParsedBoard["ignored"] = [];
  for (const [index, line] of text.split("\n").entries())
    if (/\p{Nd}/u.test(line) && !findings.used.has(index + 1))
      ignored.push({ line: index + 1, text: line.trim().slice(0, MAX_QUOTED).toWellFormed() });
  return { board, ignored };
}
