import { z } from "@hono/zod-openapi";
import { fileName } from "../../languages/file-names.ts";
import { admitLongRead } from "../../load/turns.ts";
import { invalid } from "../../problems.ts";
import { csvOfLog } from "../../services/games/csv.ts";
import type { GameNews } from "../../services/games/feed.ts";
import { loadGame } from "../../services/games/load.ts";
import { listMoves } from "../../services/games/log.ts";
import { PLAIN_VOICE, type Voice, wordMoves } from "../../services/games/wording.ts";
import type { Services } from "../../services/services.ts";
import { headerOf, type RequestContext } from "../context.ts";
import { boardName, CsvQuery, respondWithCsv } from "../csv.ts";
import { json, operation } from "../operation.ts";
import { respond } from "../respond.ts";
import { Ping } from "../schemas/common.ts";
import { afterSeq, Game, Move } from "../schemas/games.ts";
import { END, hasSeenEnd, RECONNECT, type Streams, serverEvent } from "../streams.ts";
import { oncePerVoice } from "../voice.ts";

export const moveRoutes = ({ context, followGame }: Services, streams: Streams) => [
  operation(
    {
      route: "GET /v1/games/{gameId}/moves",
      operationId: "listMoves",
      tag: "Games",
      summary: "List the moves",
      givesMoves: true,
      description:
        "Oldest first. While `hasMore` is true, ask again with the last `seq` as `after`.",
      query: z.strictObject({
        after: afterSeq(),
        limit: z.int().min(1).max(1000).default(200).describe("The most moves to return."),
      }),
      answers: {
        200: json(
          "A page of the log.",
          z
            .object({
              moves: z.array(Move).describe("Oldest first."),
              hasMore: z.boolean().describe("If true, ask again with the last `seq` as `after`."),
            })
            .openapi("MovePage"),
          ({ rolled }) => ({ moves: rolled.moves, hasMore: false }),
        ),
      },
    },
    ({ params, query, voice }) => listMoves(context, params.gameId, query, voice),
  ),

  operation(
    {
      route: "GET /v1/games/{gameId}/moves.csv",
      operationId: "getMovesCsv",
      tag: "Games",
      summary: "Download the moves as CSV",
      givesMoves: true,
      description:
        "The whole log for a spreadsheet, in UTF-8 with a byte-order mark. A name or entropy that looks like a formula gets an apostrophe in front.",
      query: CsvQuery,
      answers: {
        200: { description: "One row for each move.", media: { "text/csv": ({ csv }) => csv } },
      },
    },
    async ({ c, client, params, query, voice }) => {
      const loaded = await loadGame(context, params.gameId);
      admitLongRead(client);
      const { id, table } = loaded.game;
      const name = fileName(boardName(loaded.variant), table ? `table ${table}` : "", "moves", id);
      const rows = csvOfLog(context.store, client, loaded, voice, query.separator);
      return respondWithCsv(c, { name, rows });
    },
  ),

  operation(
    {
      route: "GET /v1/games/{gameId}/events",
      operationId: "followGame",
      tag: "Games",
      summary: "Follow a game live",
      givesMoves: true,
      description:
        "Server-sent events, with no token. First comes each `move` so far, then a `game`. To skip moves that you have seen, send `after`, or `Last-Event-ID`, which wins. The same follows every change, and a `ping` comes every 15 seconds.\n\nAn event's id is the last `seq` sent, except that the `game` event of a game that is over has the id `end` and closes the stream.",
      query: z.strictObject({ after: afterSeq() }),
      headers: z.object({
        "Last-Event-ID": z
          .string()
          .optional()
          .describe("The id of the last event seen. EventSource sends it by itself."),
      }),
      answers: {
        200: {
          description: "The stream.",
          events: {
            schemas: { move: Move, game: Game, ping: Ping },
            example: ({ rolled: { game, moves }, variant: { rules } }) =>
              eventsFor(
                { moves, cast: { rules, game }, game, lastSeq: game.moveCount },
                PLAIN_VOICE,
              ),
          },
        },
        204: {
          description: "`Last-Event-ID` was `end`: there is nothing more, and EventSource stops.",
        },
      },
    },
    async ({ c, client, params, query, voice }) => {
      const loaded = await loadGame(context, params.gameId);
      if (hasSeenEnd(c)) return respond(c, 204, null);
      const after = lastSeqSeen(c) ?? query.after ?? 0;
      return streams.respond(c, (outlet) => {
        outlet.send(RECONNECT);
        followGame(client, loaded, after, {
          ...outlet,
          send: (news) => outlet.send(encoded(news, voice)),
        });
      });
    },
  ),
];

function lastSeqSeen(c: RequestContext): number | undefined {
  const id = headerOf(c, "last-event-id");
  if (!id) return undefined;
  if (/^\d{1,15}$/.test(id)) return Number(id);
  throw invalid("bad-value.event-id", {}, { parameter: "Last-Event-ID" });
}

const encoded = oncePerVoice((news: GameNews, voice) => Buffer.from(eventsFor(news, voice)));

function eventsFor({ moves, cast, game, lastSeq }: GameNews, voice: Voice): string {
  const worded = cast ? wordMoves(moves, cast, voice) : [];
  const events = worded.map((move) => serverEvent("move", move, move.seq));
  if (game) events.push(serverEvent("game", game, game.status === "active" ? lastSeq : END));
  return events.join("") || serverEvent("ping", {}, lastSeq);
}
