import { CsvError, type Options, parse } from "csv-parse/sync";

/** A quoted cell may hold line breaks, so a record lies on the lines from `from` up to `to`. */
type OnRecord = (values: string[], from: number, to: number) => void;

/** Reads CSV as people write it. Gives the line of a quotation mark that is never closed, if any. */
export function readRecords(
  text: string,
  dialect: Pick<Options, "delimiter" | "quote" | "ltrim">,
  onRecord: OnRecord,
): number | undefined {
  let done = 0;
  try {
    parse(text, {
      ...dialect,
      record_delimiter: "\n",
      relax_quotes: true,
      relax_column_count: true,
      on_record(values: string[], { lines }): undefined {
        onRecord(values, done, lines);
        done = lines;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return done + 1;
  }
}
