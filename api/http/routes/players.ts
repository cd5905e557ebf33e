import { z } from "@hono/zod-openapi";
import { replaceToken, updatePlayer } from "../../services/games/seats.ts";
import { wordUpdate } from "../../services/games/wording.ts";
import type { Services } from "../../services/services.ts";
import { json, operation } from "../operation.ts";
import { PlayerChange } from "../schemas/game-requests.ts";
import { Game, GameUpdate } from "../schemas/games.ts";

export const playerRoutes = ({ context }: Services) => [
  operation(
    {
      route: "PATCH /v1/games/{gameId}/players/{seat}",
      operationId: "updatePlayer",
      tag: "Players",
      summary: "Rename or leave",
      givesMoves: true,
      description:
        "Takes that seat's token or the host's. Leaving hands the seat to the computer, so nobody's turn shifts, and is safe to repeat. When the last human leaves, or anyone still racing leaves a game with `manual` dice, the game is abandoned.",
      needsToken: true,
      body: { schema: PlayerChange, example: () => ({ type: "computer" }) },
      answers: {
        200: json("The game, and any moves that the computer made.", GameUpdate, ({ rolled }) => ({
          ...rolled,
          moves: [],
        })),
      },
      problems: ["forbidden"],
    },
    async ({ client, access, body, voice }) => {
      const update = await updatePlayer(context, access, access.seat, body, voice.language);
      return wordUpdate(context, client, update, voice);
    },
  ),

  operation(
    {
      route: "POST /v1/games/{gameId}/players/{seat}/token",
      operationId: "replaceToken",
      tag: "Players",
      summary: "Give a seat a new token",
      description:
        "Makes the seat human and replaces its token: for an invitation, a return or a lost token. The old token stops working in this game, in those before it and in its rematches. Host only, and not in a room.",
      needsToken: true,
      answers: {
        200: json(
          "The game and the seat's new token.",
          z
            .object({
              game: Game,
              token: z
                .string()
                .describe("The seat's new token. Shown this once, and stored only as a hash."),
            })
            .openapi("SeatToken"),
          ({ rolled }) => ({
            game: rolled.game,
            token: "seat_example-Bn7xC2mKr9Ld4EwS6uTy1oQi",
          }),
        ),
      },
      caching: "never",
      problems: ["forbidden"],
    },
    ({ access }) => replaceToken(context, access, access.seat),
  ),
];
