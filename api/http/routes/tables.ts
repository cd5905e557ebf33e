import { z } from "@hono/zod-openapi";
import { withText } from "../../services/games/wording.ts";
import { deal, listGames } from "../../services/rooms/deal.ts";
import { GAME_SCOPES, type RoomNews } from "../../services/rooms/follower.ts";
import { enterRoom } from "../../services/rooms/room.ts";
import type { Services } from "../../services/services.ts";
import { json, operation } from "../operation.ts";
import { Ping } from "../schemas/common.ts";
import { Game, GameStatus, GameUpdate } from "../schemas/games.ts";
import { Deal, DealRequest, GamePage, Room, RoomUpdate, TableOdds } from "../schemas/rooms.ts";
import { RECONNECT, type Streams, serverEvent } from "../streams.ts";
import { oncePerVoice } from "../voice.ts";
import { WITHIN_ROOM } from "./rooms.ts";

const encoded = oncePerVoice((news: RoomNews, voice) => {
  const data = news.event === "table" ? withText(news.data, news.rules, voice) : news.data;
  return Buffer.from(serverEvent(news.event, data));
});

export const tableRoutes = ({ context, followRoom }: Services, streams: Streams) => [
  operation(
    {
      route: "POST /v1/rooms/{roomId}/games",
      ...WITHIN_ROOM,
      operationId: "deal",
      summary: "Deal members to tables",
      description:
        "Makes the fewest tables, with sizes that differ by at most one, all or nothing. Someone alone at a table gets a computer to play against, unless the dice are `manual`. A field that is left out is taken from the room's `defaults`. Tables are numbered on from those that are still shown, which are the members' latest games, and else from 1. If a listed member is in an active game, or all members are, the answer is `game-active`, so a double click deals once. Host only, unless the room has `membersMayDeal`.",
      body: {
        schema: DealRequest,
        example: () => ({ tableSize: 4, finish: "all" }),
      },
      answers: { 201: json("The new games.", Deal, ({ dealt }) => ({ games: [dealt] })) },
      problems: ["forbidden", "game-active", "paused", "unplayable-variant"],
    },
    ({ access, body, voice }) => deal(context, access, body, voice.language),
  ),

  operation(
    {
      route: "GET /v1/rooms/{roomId}/games",
      ...WITHIN_ROOM,
      operationId: "listRoomGames",
      summary: "List a room's games",
      description:
        "Newest first. While `hasMore` is true, ask again with the last game's id as `after`.",
      query: z.strictObject({
        status: GameStatus.optional().describe("Only games with this status."),
        after: z.string().optional().describe("A game's id: leave it out, and all newer ones."),
        limit: z.int().min(1).max(1000).default(200).describe("The most games to return."),
      }),
      answers: {
        200: json("A page of games.", GamePage, ({ dealt }) => ({
          games: [dealt],
          hasMore: false,
        })),
      },
    },
    ({ access, query }) => listGames(context, access, query),
  ),

  operation(
    {
      route: "GET /v1/rooms/{roomId}/events",
      ...WITHIN_ROOM,
      operationId: "followRoom",
      summary: "Follow a room live",
      givesMoves: true,
      description:
        "Server-sent events. First comes `room` (a Room), then a `game` (a Game) for each active game; then each again whenever it changes, a game's ending included. These are whole states, so a burst may be merged, and a reconnect starts afresh. A `ping` comes every 15 seconds.\n\nIn a large room, a player's device should ask for less: `changes=true&games=none&follow=MEMBER` is all that it needs.\n\nIt closes when the room is deleted or your token stops working. A browser's EventSource cannot send the token: use `fetch`, or a library that can.",
      query: z.strictObject({
        changes: z
          .boolean()
          .default(false)
          .describe(
            "After the first `room`, send `roomUpdate` events, which list only the members who changed. A reader that falls behind gets a whole `room` again.",
          ),
        games: z
          .enum(GAME_SCOPES)
          .default("active")
          .describe(
            "Which games get `game` events. `latest` adds each member's latest game, even if it is over.",
          ),
        follow: z
          .string()
          .max(64)
          .optional()
          .describe(
            "The id of one of the room's games, or of a member, whose latest game it then is. That game gets `table` events, with the moves just made, and `odds` after each of them. If a `table` leaves a gap in the moves, read the log.",
          ),
      }),
      answers: {
        200: {
          description: "The stream.",
          events: {
            schemas: {
              room: Room,
              game: Game,
              roomUpdate: RoomUpdate,
              table: GameUpdate,
              odds: TableOdds,
              ping: Ping,
            },
            example: ({ room, dealt }) => serverEvent("room", room) + serverEvent("game", dealt),
          },
        },
      },
    },
    async ({ c, client, access, query, voice }) => {
      const caller = await enterRoom(context, access);
      const interest = { ...query, address: client.address };
      return streams.respond(c, (outlet) => {
        outlet.send(RECONNECT);
        followRoom(caller, interest, {
          ...outlet,
          send: (news) => outlet.send(encoded(news, voice)),
        });
      });
    },
  ),
];
