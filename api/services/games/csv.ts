import type { Store } from "../../../db/store.ts";
import { asText, csvHeading, csvRowsOf } from "../csv.ts";
import type { LoadedGame } from "./load.ts";
import { pagesOfLog } from "./log.ts";
import { moveView } from "./views.ts";
import { type Voice, type WordedMove, wordMoves } from "./wording.ts";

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

export async function* csvOfLog(
  store: Store,
  { game, variant }: LoadedGame,
  voice: Voice,
): AsyncGenerator<string> {
  yield csvHeading(CSV_COLUMNS);
  const names = game.seats.map((seat) => seat.name);
  const cast = { rules: variant.rules, players: game.seats };
  for await (const page of pagesOfLog(store, game))
    yield csvRows(wordMoves(page.map(moveView), cast, voice), names);
}

export function csvRows(moves: WordedMove[], names: string[]): string {
  const rows = moves.map((move) => ({
    ...move,
    name: asText(names[move.seat]),
    text: asText(move.text),
    entropy: asText(move.entropy),
    // Not "3-4" or "3/4", which spreadsheets take for dates.
    faces: move.faces.join("+"),
    jumps: move.jumps.map(({ type, from, to }) => `${type} ${from} to ${to}`).join(", "),
  }));
  return csvRowsOf(CSV_COLUMNS, rows);
}
