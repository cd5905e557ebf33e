import type { Board } from "../engine/board.ts";
import { readData } from "./data.ts";
import { decodeText } from "./decode.ts";
import { Findings } from "./findings.ts";
import { lineReader } from "./lines.ts";
import { extentOf } from "./sizes.ts";
import { delimiterIn, readTable } from "./table.ts";
import { xmlTree, yamlTree } from "./trees.ts";

const MAX_QUOTED_LENGTH = 200;

export interface ParsedBoard {
  board: Board;
  /** Each line that has a number, and was passed over. */
  ignored: { line: number; text: string }[];
}

/** A board's object without its title, or the `const board =` and `;` round it. Its lines stay put. */
function objectIn(text: string): string {
  const [, lead = "", object = ""] = /^([^\d{[]+)(\{.*\});?\s*$/s.exec(text) ?? [];
  return /(ladder|snake|chute)s"? ?:/i.test(object) ? lead.replace(/.+/g, "") + object : "";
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
    // A comment over several lines keeps only its line ends.
    const lines = text
      .replace(/(?<=^|\s)\/\*[\s\S]*?(\*\/|$)/g, (comment) => comment.replace(/.+/g, ""))
      .split("\n");
    const delimiter = delimiterIn(lines);
    if (delimiter) readTable(lines, delimiter, findings, reader);
    else for (const [index, line] of lines.entries()) reader.read(index + 1, line);
  }
  reader.finish();
  findings.adoptUnnamed();
  const board = findings.board(extentOf(findings, size));
  const ignored = text
    .split("\n")
    .flatMap((line, index) =>
      /\p{Nd}/u.test(line) && !findings.used.has(index + 1)
        ? { line: index + 1, text: line.trim().slice(0, MAX_QUOTED_LENGTH).toWellFormed() }
        : [],
    );
  return { board, ignored };
}
