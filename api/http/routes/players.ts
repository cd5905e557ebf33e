import { z } from "@hono/zod-openapi";
import { replaceToken, updatePlayer } from "../../services/games/seats.ts";
import { wordUpdate } from "../../services/games/wording.ts";
import type { Services } from "../../services/services.ts";
import { clientOf } from "../client.ts";
import { operation } from "../operation.ts";
import { NEVER_CACHED } from "../respond.ts";
import { PlayerChange } from "../schemas/game-requests.ts";
import { Game, GameUpdate, SeatParams } from "../schemas/games.ts";
import { accessOf } from "./access.ts";

export const playerRoutes = ({ context }: Services) => [
  operation(
    {
      method: "patch",
      path: "/v1/games/{gameId}/players/{seat}",
      operationId: "updatePlayer",
      tag: "Players",
      summary: "Rename or leave",
      givesMoves: true,
      description:
        "Takes that seat's token or the host's. Leaving hands the seat to the computer, so nobody's turn shifts, and is safe to repeat. When the last human leaves, or anyone still racing leaves a game with `manual` dice, the game is abandoned.",
      needsToken: true,
      params: SeatParams,
      body: { schema: PlayerChange, example: () => ({ type: "computer" }) },
      answers: {
        200: {
          description: "The game, and any moves that the computer made.",
          json: { schema: GameUpdate, example: ({ rolled }) => ({ ...rolled, moves: [] }) },
        },
      },
      problems: ["forbidden"],
    },
    async ({ c, params, body, voice }) => {
      const update = await updatePlayer(
        context,
        accessOf(c, params),
        params.seat,
        body,
        voice.language,
      );
      return { status: 200, json: await wordUpdate(context, clientOf(c), update, voice) };
    },
  ),

  operation(
    {
      method: "post",
      path: "/v1/games/{gameId}/players/{seat}/token",
      operationId: "replaceToken",
      tag: "Players",
      summary: "Give a seat a new token",
      description:
        "Makes the seat human and replaces its token: for an invitation, a return or a lost token. The old token stops working in this game, in those before it and in its rematches. Host only, and not in a room.",
      needsToken: true,
      params: SeatParams,
      answers: {
        200: {
          description: "The game and the seat's new token.",
          json: {
            schema: z
              .object({
                game: Game,
                token: z
                  .string()
                  .describe("The seat's new token. Shown this once, and stored only as a hash."),
              })
              .openapi("SeatToken"),
            example: ({ rolled }) => ({
              game: rolled.game,
              token: "seat_example-Bn7xC2mKr9Ld4EwS6uTy1oQi",
            }),
          },
        },
      },
      problems: ["forbidden"],
    },
    async ({ c, params }) => {
      const json = await replaceToken(context, accessOf(c, params), params.seat);
      return { status: 200, json, headers: NEVER_CACHED };
    },
  ),
];
