import { RESULT_COLUMNS } from "../../services/rooms/results.ts";
import type { Services } from "../../services/services.ts";
import { CsvQuery, respondWithCsv } from "../csv.ts";
import { json, operation } from "../operation.ts";
import { RoomStats } from "../schemas/rooms.ts";
import { WITHIN_ROOM } from "./rooms.ts";

export const resultRoutes = ({ roomResults }: Services) => [
  operation(
    {
      route: "GET /v1/rooms/{roomId}/stats",
      ...WITHIN_ROOM,
      operationId: "getRoomStats",
      summary: "Get a room's statistics",
      description:
        "What happened in its games that have a winner, and no head start or quiz, real dice included, to hold against the theory. A roll that was taken back is not counted. It takes any of the room's tokens.",
      answers: {
        200: json("The statistics.", RoomStats, ({ variant }) => ({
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
        })),
      },
    },
    ({ access }) => roomResults.stats(access),
  ),

  operation(
    {
      route: "GET /v1/rooms/{roomId}/results.csv",
      ...WITHIN_ROOM,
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
    async ({ c, access, query: { separator }, voice: { language } }) =>
      respondWithCsv(c, await roomResults.csv(access, { separator, language })),
  ),
];
