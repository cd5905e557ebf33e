import { t } from "./language.ts";
import { decimalMark } from "./views/format.ts";

const MAX_MEGABYTES = 10;
/** A spreadsheet shows no more digits than this, so 0.1 + 0.2 is 0.3. */
const DIGITS_SHOWN = 15;

export interface Sheet {
  name: string;
  /** Its cells, with tabs between them. */
  text: string;
}

export const isWorkbook = ({ name }: File) => /\.xls[xm]?$/i.test(name);

const quoted = (text: string) =>
  /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

const withOwnMark = (number: string) => number.replace(".", decimalMark());

/** The sheets that have something in them, or why the file cannot be opened. */
export async function sheetsOf(file: Blob): Promise<Sheet[] | string> {
  if (file.size > MAX_MEGABYTES * 1e6) return t("workbook.tooLarge", { most: MAX_MEGABYTES });
  const library = await import("./workbook-library.ts").catch(() => undefined);
  if (!library) return t("workbook.notLoaded");
  const { readXlsx, formatValue } = library;
  const workbook = await readXlsx(await file.arrayBuffer(), { readStyles: true }).catch(() => {});
  if (!workbook) return t("workbook.unreadable");

  /** 50% is stored as 0.5, and 1/3 as 0.333… */
  function formatted(value: unknown, format = "General"): string {
    if (value === null || typeof value === "string") return value ?? "";
    // Nobody types the comma in 1,000, and half the world would read it as a decimal one.
    const ungrouped = format.replaceAll("#,##", "#");
    if (!/^(General|@)$/i.test(format)) return formatValue(value, ungrouped).trim();
    return String(typeof value === "number" ? Number(value.toPrecision(DIGITS_SHOWN)) : value);
  }

  /** A workbook does not store the decimal mark that its writer saw, so it is the page's. */
  function shown(value: unknown, format?: string): string {
    const text = formatted(value, format);
    return typeof value === "number" ? text.replace(/^\D*\d+\.\d+\D*$/, withOwnMark) : text;
  }

  const filled = workbook.sheets
    .map(({ name, rows, cells }) => {
      const lines = rows.map((row, y) =>
        row.map((value, x) => quoted(shown(value, cells?.get(`${y},${x}`)?.style?.numFmt))),
      );
      return { name, text: lines.map((line) => line.join("\t")).join("\n") };
    })
    .filter(({ text }) => text.trim());
  return filled.length > 0 ? filled : t("workbook.empty");
}
