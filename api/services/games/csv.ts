import { stringify } from "csv-stringify/sync";
import type { Store } from "../../../db/store.ts";
import type { LoadedGame } from "./load.ts";
import { pagesOfLog } from "./log.ts";
import { type MoveView, moveView } from "./views.ts";

export const CSV_COLUMNS = [
  "seq",
  "round",
  "seat",
  "name",
  "faces",
  "from",
  "to",
  "outcome",
  "jumps",
  "text",
  "entropy",
  "at",
];

/** The byte-order mark is what makes Excel read the file as UTF-8. */
export async function* csvOfLog(
  store: Store,
  { game, variant }: LoadedGame,
): AsyncGenerator<string> {
  yield `\ufeff${CSV_COLUMNS.join(",")}\r\n`;
  const names = game.seats.map((seat) => seat.name);
  for await (const page of pagesOfLog(store, game))
    yield csvRows(
      page.map((move) => moveView(variant.rules, move)),
      names,
    );
}

export function csvRows(moves: MoveView[], names: string[]): string {
  // Users' text: a spreadsheet that trims cells would find a formula behind leading spaces too.
  const asText = (text = "") => (/^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text);
  const rows = moves.map((move) => ({
    ...move,
    name: asText(names[move.seat]),
    entropy: asText(move.entropy),
    // Not "3-4" or "3/4", which spreadsheets take for dates.
    faces: move.faces.join("+"),
    jumps: move.jumps.map(({ type, from, to }) => `${type} ${from} to ${to}`).join(", "),
  }));
  return stringify(rows, { columns: CSV_COLUMNS, record_delimiter: "windows", quoted_match: /;/ });
}
