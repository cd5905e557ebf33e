export interface Row {
  line: number;
  text: string;
}

/** A quoted cell may run over several lines. */
const ROW = /(?:(?<=^|[,;\t\n])"(?:[^"]|""){0,500}"(?=[,;\t\n]|$)|[^\n])*\n?/g;
const COMMENT = /(^|\s)(#+ |#+(?=\p{L})|\/\/)(?!\s*[|,;\t])(.*)/u;
/** A # that starts a cell: a column headed "#", or a spreadsheet's error such as #N/A or #REF!. */
const HASH_IN_TABLE =
  /[|\t]|^[^#]*#(?:[^,;]*[,;].*\b(to|end)\b|[^\s,;]*[,;][\s"]*\d|N\/A|\S*[!?])/i;
const HEADING = /^\W*(snakes?|chutes?|ladders?)\W*$/i;

/** The lines that hold something, less their comments. */
export function rowsOf(text: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  for (const [row] of text.matchAll(ROW)) {
    const kept = withoutComment(row).replaceAll("\n", " ");
    if (/[\p{L}\d🐍🪜]/u.test(kept)) rows.push({ line, text: kept.replace(/ +$/, "") });
    line += row.split("\n").length - 1;
  }
  return rows;
}

function withoutComment(row: string): string {
  const isUnquoted = /^[^"]*?(?=#|\/\/)/.test(row);
  const comment = isUnquoted && !HASH_IN_TABLE.test(row) && COMMENT.exec(row);
  if (!comment) return row;
  // A comment can still be a heading: "## Snakes".
  const said = comment[3] ?? "";
  return row.slice(0, comment.index) + (HEADING.test(said) ? ` ${said}` : "");
}
