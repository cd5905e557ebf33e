import { RESULT_COLUMNS } from "../../services/rooms/results.ts";
import type { Services } from "../../services/services.ts";
import { CsvQuery, csvHeaders } from "../csv.ts";
import { operation } from "../operation.ts";
import { RoomStats } from "../schemas/rooms.ts";
import { pipe, respondWithStream } from "../streams.ts";
import { accessOf } from "./access.ts";
import { ONE_ROOM } from "./rooms.ts";

export const resultRoutes = ({ roomResults }: Services) => [
  operation(
    {
      ...ONE_ROOM,
      method: "get",
      path: "/v1/rooms/{roomId}/stats",
      operationId: "getRoomStats",
      summary: "Get a room's statistics",
      description:
        "What happened in its games that have a winner, and no head start or quiz, real dice included, to hold against the theory. A roll that was taken back is not counted. It takes any of the room's tokens.",
      answers: {
        200: {
          description: "The statistics.",
          json: {
            schema: RoomStats,
            example: ({ variant }) => ({
              groups: [
                {
                  variant: variant.id,
                  players: 2,
                  games: 3,
                  wins: [2, 1],
                  rounds: [0, 0, 1, 2],
                  faces: [2, 3, 1, 2, 3, 3],
                },
              ],
            }),
          },
        },
      },
    },
    async ({ c, params }) => ({ status: 200, json: await roomResults.stats(accessOf(c, params)) }),
  ),

  operation(
    {
      ...ONE_ROOM,
      method: "get",
      path: "/v1/rooms/{roomId}/results.csv",
      operationId: "getRoomResultsCsv",
      summary: "Download a room's results as CSV",
      description:
        "A row for each player of each game that is over, oldest first, in UTF-8 with a byte-order mark. A name that looks like a formula gets an apostrophe in front. `place` is empty where the computer earned it for someone who had left. It takes any of the room's tokens.",
      query: CsvQuery,
      answers: {
        200: {
          description: "The results.",
          media: {
            "text/csv": ({ dealt: { id, variant, players, updatedAt } }) =>
              `${RESULT_COLUMNS}\r\n${id},1,${variant},finished,0,${players[0]?.memberId},Red,0,1,12,3,1,0,${updatedAt}\r\n`,
          },
        },
      },
    },
    async ({ c, params, query: { separator }, voice: { language } }) => {
      const { name, rows } = await roomResults.csv(accessOf(c, params), { separator, language });
      return respondWithStream(c, csvHeaders(name), (outlet) => pipe(rows, outlet));
    },
  ),
];
