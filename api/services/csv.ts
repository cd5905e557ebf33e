import { stringify } from "csv-stringify/sync";

/** The byte-order mark is what makes Excel read the file as UTF-8. */
export const csvHeading = (columns: string[]) => `\ufeff${columns.join(",")}\r\n`;

export const csvRowsOf = (columns: string[], rows: object[]) =>
  stringify(rows, { columns, record_delimiter: "windows", quoted_match: /;/ });

/** For users' text. A spreadsheet that trims cells would find a formula behind leading spaces too. */
export const asText = (text = "") => (/^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);
