import { type Group, type Header, headerOf, headsOtherTable, isListOfPairs } from "./columns.ts";
import { readsAsSentence } from "./dialect.ts";
import { type Findings, fail } from "./findings.ts";
import { type Cell, linesOf } from "./ledger.ts";
import type { NotesReader } from "./notes.ts";
import { hasDigit, squareIn } from "./numbers.ts";
import { type Dialect, type Row, rowsOf, type Source } from "./rows.ts";
import { isSetAside } from "./scope.ts";
import { measureOf } from "./sizes.ts";
import { addSpecialSquare } from "./special-squares.ts";
import { splitComment } from "./statements.ts";
import { hasOnly, isWord, typeIn, wordsOf } from "./tokens.ts";

const SPREADSHEET_ERROR = /^#[A-Z]/;
const CODE = /^ *<|= *[[{(]/;

const isSquare = (cell: Cell | undefined) => squareIn(cell?.text) !== undefined;
const textsOf = (row: Row | undefined) => row?.cells.map(({ text }) => text) ?? [];

/** Not the "#" that heads a column of row numbers. */
const isComment = (raw: Cell) =>
  !splitComment(raw).code.text.trim() && !/^\s*#\s*[,;|\t]/.test(raw.text);

/** The rows under one heading of a board's table. */
class Table {
  readonly #headings: Cell[];
  /** The columns that say which square a row is about. */
  readonly #keyColumns: number[];
  readonly #unusedColumns: number[];

  constructor(
    private readonly header: Header,
    row: Row,
    private readonly delimiter: string,
    private readonly findings: Findings,
    private readonly notes: NotesReader,
  ) {
    this.#headings = row.cells;
    const { groups, labels, typeColumn, squareColumn, textColumn } = header;
    const ends = groups.flatMap(({ columns }) => [...columns.values()]);
    this.#keyColumns = [squareColumn, ...groups.map(({ columns }) => columns.get("from") ?? -1)];
    const used = [...ends, typeColumn, squareColumn, textColumn];
    this.#unusedColumns = row.cells.flatMap(({ text }, column) =>
      text && !used.includes(column) && !labels[column] ? column : [],
    );
    for (const [column, { at, written }] of row.cells.entries())
      if (this.#unusedColumns.includes(column)) findings.ledger.passOver({ at, text: written });
  }

  /** A line under the heading may also be a title, a setting or a sentence. */
  holds({ raw, cells }: Row): boolean {
    if (this.delimiter === " " && cells.length !== this.#headings.length) return false;
    const { groups, squareColumn } = this.header;
    const isFull = groups.some(({ columns }) =>
      [...columns.values()].every((column) => isSquare(cells[column])),
    );
    if (isFull || isSquare(cells[squareColumn])) return true;
    if (cells.length === 1) return false;
    if (this.#keyColumns.some((column) => isSquare(cells[column]))) return true;
    const filled = cells.filter(({ text }) => text);
    const isSetting = filled.length === 2 && measureOf(wordsOf(filled[0]?.text ?? ""));
    const isTitle = filled.length === 1 && !hasDigit(raw.text) && !raw.text.includes("#");
    const isProse =
      this.delimiter === "," &&
      /\p{L}, [\p{L}\d]|\d, \p{L}+ \p{L}/u.test(raw.text) &&
      !/,"?\d|, \d+ *(,|$)/.test(raw.text);
    return !isComment(raw) && !CODE.test(raw.text) && !isSetting && !isTitle && !isProse;
  }

  read(row: Row): void {
    const { groups, labels, squareColumn, textColumn, hasDistances } = this.header;
    const { ledger } = this.findings;
    const cells = this.#withWholeText(row);
    const cellAt = (column: number) => cells[column] ?? { at: row.raw.at, text: "", written: "" };
    if (hasDistances) fail(ledger.lineOf(row.raw), ["table-of-distances"]);
    if (groups[0] && cells.slice(labels.length).some(isSquare))
      fail(ledger.lineOf(row.raw), ["column-without-heading"]);
    for (const [column, label] of labels.entries())
      if (label) this.notes.read(cellAt(column), label);
    for (const column of this.#unusedColumns) ledger.use(cellAt(column));

    const [start] = groups.flatMap((group) => this.#readJump(group, cells, cellAt) ?? []);
    const own = cellAt(squareColumn);
    const square = isSquare(own) ? own : start;
    if (square === own) ledger.use(own);
    if (square === own && !groups[0]) this.findings.addEmptySquare(own, true);
    const { at, written } = cellAt(textColumn);
    const text = { at, text: written };
    if (square && written) addSpecialSquare(this.findings, { square, text });
    else if (written) ledger.passOver(text);
  }

  /** Typed by hand, a last column's text may have the delimiter in it, and no quotation marks. */
  #withWholeText({ cells }: Row): Row["cells"] {
    const { textColumn } = this.header;
    const first = cells[textColumn];
    const last = cells.findLast(({ text }) => text);
    if (textColumn !== this.#headings.length - 1 || !first?.text || !last || last === first)
      return cells;
    const written = this.findings.ledger.textBetween(first, last);
    return cells.slice(0, textColumn).concat({ ...first, written });
  }

  /** A row is judged by a jump's own cells alone. Gives the cell that the jump starts from. */
  #readJump(
    { columns, label, isUnderstood }: Group,
    cells: Cell[],
    cellAt: (column: number) => Cell,
  ): Cell | undefined {
    const { typeColumn, squareColumn } = this.header;
    const findings = this.findings;
    const { scope } = this.notes;
    const own = [...columns.values()].map(cellAt);
    if (!own.some(({ text }) => hasDigit(text) || SPREADSHEET_ERROR.test(text))) return undefined;
    const firstWords = wordsOf(cells.find(({ text }) => text)?.text ?? "").filter(isWord);
    const start = cellAt(columns.get("from") ?? -1);
    const isShared = columns.get("from") === squareColumn;
    const isWhole = own.every(isSquare) && typeColumn < 0;
    const isTotal = firstWords.length > 0 && hasOnly(firstWords, "total");
    if (isTotal && !isWhole && !(isShared && isSquare(start))) return undefined;

    // Only a cell that is nothing but a type can contradict the direction: a note may mention a slide.
    const typeCell =
      cells[typeColumn] ??
      this.#unusedColumns.map(cellAt).find(({ text }) => /^(snake|ladder)$/i.test(text));
    const type = typeIn(wordsOf(typeCell?.text ?? ""));
    const end = own.find((cell) => cell !== start) ?? start;
    const isBlank = /^[-–—]?$/.test(end.text) || (isShared && label && end.text === "0");
    if (isBlank && isSquare(start)) {
      findings.addEmptySquare(start, isShared && !type);
      findings.ledger.use(end);
      return start;
    }
    const ends = Object.fromEntries([...columns].map(([name, column]) => [name, [cellAt(column)]]));
    const sure = isUnderstood && !isSetAside(scope);
    return findings.add(ends, { label: label ?? type ?? scope.type, sure })[0]?.start;
  }
}

/** Empty cells at the end of a title are the spreadsheet's, and not the writer's. */
function withoutEmptyCells({ at, text }: Cell, delimiter: string): Cell {
  let end = text.length;
  while (text[end - 1] === delimiter) end--;
  return { at, text: text.slice(0, end) };
}

/** Reads a board's tables and passes over any other. Whatever is in no table is read as notes. */
export function readTables(
  source: Source,
  dialect: Dialect,
  findings: Findings,
  notes: NotesReader,
): void {
  const { delimiter } = dialect;
  const rows = rowsOf(source, dialect);
  const waiting: Cell[] = [];
  const readNotes = () => notes.readLines(waiting.splice(0));
  let table: Table | undefined;
  let isInOtherTable = false;

  for (const [index, row] of rows.entries()) {
    const texts = textsOf(row);
    const mayHead = texts.filter(Boolean).length > 1 && !isComment(row.raw);
    const header = mayHead && headerOf(texts, textsOf(rows[index - 1]));
    const isAfterGap = !textsOf(rows[index - 1]).some(Boolean);
    const mayHeadOther = mayHead && !readsAsSentence(row.raw.text) && (!table || isAfterGap);

    if (header) {
      table = new Table(header, row, delimiter, findings, notes);
      isInOtherTable = false;
    } else if (isInOtherTable && texts.length > 2 && !isListOfPairs(texts)) continue;
    else if (mayHeadOther && headsOtherTable(texts, textsOf(rows[index + 1]))) {
      table = undefined;
      isInOtherTable = true;
      findings.otherTable ??= row.raw;
    } else if (table?.holds(row)) {
      readNotes();
      table.read(row);
    } else {
      isInOtherTable &&= !row.raw.text.trim();
      waiting.push(...linesOf(withoutEmptyCells(row.raw, delimiter)));
    }
  }
  readNotes();
}
