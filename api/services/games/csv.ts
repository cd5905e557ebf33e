import type { Store } from "../../../db/store.ts";
import { csvHeading, csvRowsOf, type Separator } from "../../csv.ts";
import type { Client } from "../../load/client.ts";
import type { LoadedGame } from "./load.ts";
import { pagesOfLog } from "./log.ts";
import { gameView, moveView } from "./views.ts";
import { namesIn, type Voice, type WordedMove, wordMoves } from "./wording.ts";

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
  "question",
  "right",
  "solution",
  "explanation",
];

export async function* csvOfLog(
  store: Store,
  client: Client,
  { game, variant }: LoadedGame,
  voice: Voice,
  separator: Separator,
): AsyncGenerator<string> {
  yield csvHeading(CSV_COLUMNS, separator);
  const cast = { rules: variant.rules, game: gameView(game) };
  const names = namesIn(voice.language, cast.game.players);
  for await (const page of pagesOfLog(store, client, game))
    yield csvRows(wordMoves(page.map(moveView), cast, voice), names, separator);
}

export function csvRows(moves: WordedMove[], names: string[], separator: Separator): string {
  const rows = moves.map((move) => ({
    ...move,
    ...move.answer,
    name: names[move.seat],
    // Not "3-4" or "3/4", which spreadsheets take for dates.
    faces: move.faces.join("+"),
    jumps: move.jumps.map(({ type, from, to }) => `${type} ${from} to ${to}`).join(", "),
  }));
  return csvRowsOf(CSV_COLUMNS, rows, separator);
}
