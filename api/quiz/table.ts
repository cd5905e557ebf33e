import { isAdvice, type Role, roleOf } from "./headings.ts";
import { readerOfKeys } from "./keys.ts";
import { questionOf, type Reading, type Row } from "./rows.ts";

/** Headings come before this many rows of title. */
const MOST_TITLE_ROWS = 30;
const MOST_COLUMNS = 100;

export const headingIn = (rows: Row[]): Row | undefined =>
  rows.slice(0, MOST_TITLE_ROWS).find(({ cells }) => {
    const roles = cells.slice(0, MOST_COLUMNS).map(roleOf);
    return roles.includes("question") && (roles.includes("key") || roles.includes("option"));
  });

/** A sheet whose columns are named. */
export function readHeaded(rows: Row[], heading: Row): Reading[] {
  const roles = heading.cells.slice(0, MOST_COLUMNS).map(roleOf);
  const columnsOf = (role: Role) => roles.flatMap((own, column) => (own === role ? column : []));
  const options = columnsOf("option");
  // Beside a plain "Answer", a lone "Answer 2" is another that is accepted.
  const hasOptions = options.length > 1;
  const columns = {
    question: columnsOf("question").slice(0, 1),
    keys: hasOptions ? columnsOf("key").slice(0, 1) : [...columnsOf("key"), ...options],
    options: hasOptions ? options : [],
    wrong: columnsOf("wrong"),
    explanation: columnsOf("explanation"),
  };
  const take = ({ cells }: Row, which: keyof typeof columns) =>
    columns[which].map((column) => cells[column] ?? "");
  const keyedOf = (row: Row) => ({
    key: take(row, "keys")[0] ?? "",
    options: take(row, "options"),
  });

  const below = rows.filter((row) => row.line > heading.line && row.text !== heading.text);
  const advice = isAdvice(below[0]?.cells ?? []) ? below[0] : undefined;
  // A cell past the last heading means that a stray separator has shifted the others.
  const isWhole = ({ cells }: Row) => !cells.slice(heading.cells.length).some(Boolean);
  const filled = new Set(below.filter((row) => row !== advice && isWhole(row)));
  const rightAmong = readerOfKeys(
    [...filled].map(keyedOf).filter(({ key, options }) => key && options.some(Boolean)),
  );

  function questionIn(row: Row) {
    const [text = ""] = take(row, "question");
    const [explanation] = take(row, "explanation");
    const keyed = keyedOf(row);
    if (keyed.options.some(Boolean))
      return questionOf(text, keyed.key ? rightAmong(keyed) : [], keyed.options, explanation);
    // With its options missing, a position is no answer.
    const isPosition = rightAmong({ ...keyed, options: keyed.options.map(() => "\0") }).length > 0;
    return questionOf(text, isPosition ? [] : take(row, "keys"), take(row, "wrong"), explanation);
  }

  return rows
    .filter((row) => row.text !== heading.text)
    .map((row) => ({ ...row, question: filled.has(row) ? questionIn(row) : undefined }));
}

/** Anki's export names the columns that are not the card's. */
const CARDLESS_COLUMN = /^#\w+ column:(\d+)/;

function isCounting(rows: Row[], column: number): boolean {
  const numbers = rows.map(({ cells }) => Number(/^(\d+)[.)]?$/.exec(cells[column] ?? "")?.[1]));
  return numbers.every((number, index) => number === (numbers[0] ?? 0) + index);
}

/** A heading asks nothing, and two cells of one role are a word and its translation. */
function rolesIfHeading(cells: string[]): Role[] {
  const roles = cells.map(roleOf);
  return roles[0] === roles[1] || /[?\d]/.test(cells.join()) ? [] : roles;
}

/** A sheet whose headings are not all known has two columns. Anything more could be read in several ways. */
export function readPairs(rows: Row[]): Reading[] {
  const preamble = rows.findIndex(({ text }) => !text.startsWith("#"));
  const cardless = rows
    .slice(0, preamble)
    .map(({ text }) => Number(CARDLESS_COLUMN.exec(text)?.[1]) - 1);
  const full = rows.slice(preamble).filter(({ cells }) => cells.filter(Boolean).length > 1);
  const counts = new Map<number, number>();
  for (const { cells } of full)
    for (const [column, cell] of cells.slice(0, MOST_COLUMNS).entries())
      if (cell && !cardless.includes(column)) counts.set(column, (counts.get(column) ?? 0) + 1);
  const used = [...counts.keys()].filter((column) => 2 * (counts.get(column) ?? 0) >= full.length);
  used.sort((a, b) => a - b);
  const numbering = used.length > 2 && isCounting(full, used[0] ?? 0) ? used.splice(0, 1) : [];
  const [front = 0, back = 1] = used;
  const known = [front, back, ...numbering, ...cardless];

  const [frontRole, backRole] = rolesIfHeading([front, back].map((at) => full[0]?.cells[at] ?? ""));
  // Then the questions or the answers are missing.
  if (backRole === "explanation") return [];
  const heading = frontRole === "question" || backRole === "key" ? full[0] : undefined;

  return rows.map((row, index) => {
    const { cells } = row;
    const isPair =
      index >= preamble &&
      row !== heading &&
      cells.every((cell, column) => !cell || known.includes(column));
    return {
      ...row,
      question: isPair ? questionOf(cells[front] ?? "", [cells[back] ?? ""]) : undefined,
    };
  });
}
