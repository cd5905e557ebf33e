import { stringify } from "csv-stringify/sync";

/** The byte-order mark is what makes Excel read the file as UTF-8. */
export const csvHeading = (columns: string[]) => `\ufeff${columns.join(",")}\r\n`;

export const csvRowsOf = (columns: string[], rows: object[]) =>
  stringify(rows, { columns, record_delimiter: "windows", quoted_match: /;/ });

/** Where a cell may begin with a formula: at the start, or after a semicolon, where many spreadsheets split. Some trim spaces and quotation marks first. */
const FORMULA_START = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

/** For users' text. */
export const asText = (text = "") => text.replace(FORMULA_START, "'");
