import { browserUrl } from "../api/client.ts";

export type Cell = string | number | undefined;

/** A spreadsheet follows its device's settings, and not this page's language. */
const hasDecimalComma = () =>
  !import.meta.env.SSR && (0.5).toLocaleString(navigator.language).includes(",");

export const separatorQuery = () => (hasDecimalComma() ? { separator: "semicolon" as const } : {});

/** A spreadsheet would run it as a formula. An apostrophe says that it is text. */
const looksLikeFormula = (cell: string) =>
  /^'*[=+\-@]/.test(cell) && !/^-\d+([.,]\d+)?$/.test(cell);

/** The first row is the heading. */
export function csvOf(rows: Cell[][], isSemicolon = hasDecimalComma()): string {
  function written(cell: Cell = ""): string {
    if (typeof cell === "number") return String(cell).replace(".", isSemicolon ? "," : ".");
    const text = looksLikeFormula(cell) ? `'${cell}` : cell;
    return /[",;\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  }
  return rows.map((row) => `${row.map(written).join(isSemicolon ? ";" : ",")}\r\n`).join("");
}

/** A link to one of a variant's tables. */
export function csvUrl(
  variantId: string,
  file: string,
  query: Record<string, string | number> = {},
) {
  const fields = Object.entries({ ...query, ...separatorQuery() }).map((field) => field.join("="));
  return browserUrl(
    `/v1/variants/${variantId}/${file}.csv${fields.length > 0 ? "?" : ""}${fields.join("&")}`,
  );
}
