import { t } from "./language.ts";

const MAX_MEGABYTES = 10;
/** A spreadsheet shows no more digits than this, so 0.1 + 0.2 is 0.3. */
const DIGITS_SHOWN = 15;

export interface Sheet {
  name: string;
  /** Its cells, with tabs between them. */
  text: string;
}

export const isWorkbook = ({ name }: File) => /\.xls[xm]?$/i.test(name);

function textOf(cell: unknown): string {
  if (typeof cell === "number") return String(Number(cell.toPrecision(DIGITS_SHOWN)));
  if (cell instanceof Date) return cell.toISOString().slice(0, "yyyy-mm-dd".length);
  const text = String(cell ?? "");
  return /["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** The sheets that have something in them, or why the file cannot be opened. */
export async function sheetsOf(file: Blob): Promise<Sheet[] | string> {
  if (file.size > MAX_MEGABYTES * 1e6) return t("workbook.tooLarge", { most: MAX_MEGABYTES });
  const library = await import("read-excel-file/universal").catch(() => undefined);
  if (!library) return t("workbook.notLoaded");
  const sheets = await library.default(file).catch(() => undefined);
  if (!sheets) return t("workbook.unreadable");
  const filled = sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      text: data.map((row) => row.map(textOf).join("\t")).join("\n"),
    }))
    .filter(({ text }) => text.trim());
  return filled.length > 0 ? filled : t("workbook.empty");
}
