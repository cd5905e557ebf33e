import type { Board } from "../engine/board.ts";
import { assemble, type ReadJump } from "./assemble.ts";
import { DataReader } from "./data.ts";
import { decodeText, type Upload } from "./decode.ts";
import { dialectOf } from "./dialect.ts";
import { Findings, fail, type SizeSource } from "./findings.ts";
import { Ledger, linesOf, type Quote } from "./ledger.ts";
import { NotesReader } from "./notes.ts";
import { type OwnFields, ownFieldsOf } from "./own-json.ts";
import { blanked, plainOf, withoutComments } from "./plain.ts";
import { extentOf } from "./sizes.ts";
import { readTables } from "./table.ts";
import { type Item, xmlTree, yamlTree } from "./trees.ts";

const MAX_LINES = 10_000;
const FENCE_OR_COMMENT = /^ *(```|\/\/|# ).*/gm;

export interface ParsedBoard extends OwnFields {
  board: Board;
  read: ReadJump[];
  ignored: Quote[];
  sizeSource: SizeSource;
}

/** A board's object without its title, or the `const board =` and `;` round it. */
function objectIn(text: string): string {
  const [, lead = "", object = ""] = /^([^\d{[]+)(\{.*\});?\s*$/s.exec(text) ?? [];
  return /(ladder|snake|chute)s"? ?:/i.test(object) ? blanked(lead) + object : "";
}

function treeIn(text: string): Item | undefined {
  const written = text.replace(FENCE_OR_COMMENT, blanked);
  const data = plainOf(written);
  return xmlTree(written) ?? yamlTree(data, written) ?? yamlTree(objectIn(data), written);
}

function withinLimit(text: string): string {
  const lines = text.split("\n");
  const beyond = lines.findIndex((line, index) => index >= MAX_LINES && line.trim());
  if (beyond > 0) fail(beyond + 1, ["text-too-long.lines", { max: MAX_LINES }]);
  return lines.slice(0, MAX_LINES).join("\n");
}

function readText(written: string, findings: Findings, notes: NotesReader): void {
  const plain = withoutComments(plainOf(written));
  const dialect = dialectOf({ written, plain });
  if (dialect) readTables({ written, plain }, dialect, findings, notes);
  else notes.readLines(linesOf({ at: 0, text: plain }));
}

/** A board from text as people write it. Every number in it is either used or listed in `ignored`. */
export function parseBoard(upload: Upload, size?: number): ParsedBoard {
  const text = withinLimit(decodeText(upload));
  const ledger = new Ledger(text);
  const findings = new Findings(ledger);
  const notes = new NotesReader(findings);
  const tree = treeIn(text);
  if (tree) new DataReader(findings, notes).read(tree);
  else readText(text, findings, notes);
  notes.finish();
  findings.settle();
  const own = tree && ownFieldsOf(tree, ledger);
  const extent = extentOf(findings, size);
  return { ...own, ...assemble(findings, extent), sizeSource: extent.source };
}
