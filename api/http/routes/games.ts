import { createGame } from "../../services/games/create.ts";
import { abandon, deleteGame, rematch } from "../../services/games/endings.ts";
import { loadGame } from "../../services/games/load.ts";
import { sharedGameView } from "../../services/games/views.ts";
import { wordUpdate } from "../../services/games/wording.ts";
import type { Services } from "../../services/services.ts";
import { clientOf } from "../client.ts";
import { operation } from "../operation.ts";
import { NEVER_CACHED, respond } from "../respond.ts";
import { GameRequest } from "../schemas/game-requests.ts";
import { CreatedGame, Game, GameParams, GameUpdate } from "../schemas/games.ts";
import { accessOf } from "./access.ts";

export const gameRoutes = ({ context }: Services) => [
  operation(
    {
      method: "post",
      path: "/v1/games",
      operationId: "createGame",
      tag: "Games",
      summary: "Create a game",
      givesMoves: true,
      description:
        "With no body, you play red against one computer. Computers that go first roll at once. Keep the tokens: they are never shown again, so if this answer is lost, create another game.",
      body: {
        schema: GameRequest,
        example: () => ({
          variant: "yilan-merdiven",
          players: [{ name: "Red" }, { type: "computer" }],
        }),
      },
      answers: {
        201: {
          description: "The game and its tokens.",
          headers: ["Location"],
          json: {
            schema: CreatedGame,
            example: ({ opened }) => ({
              ...opened,
              game: { ...opened.game, variant: "yilan-merdiven" },
              tokens: {
                host: "host_example-Zk3vQ8pLm2Xw7RtY5bNc9dHa",
                seats: ["seat_example-Jq6sW1eUo4Ti0PyA8fGh3kVz", null],
              },
            }),
          },
        },
      },
      problems: ["unplayable-variant"],
    },
    async ({ c, body, voice }) => {
      const created = await createGame(context, clientOf(c), body, voice.language);
      const json = await wordUpdate(context, clientOf(c), created, voice);
      return {
        status: 201,
        json,
        headers: { Location: `/v1/games/${json.game.id}`, ...NEVER_CACHED },
      };
    },
  ),

  operation(
    {
      method: "get",
      path: "/v1/games/{gameId}",
      operationId: "getGame",
      tag: "Games",
      summary: "Get a game",
      description: "Where the pawns are, and whose turn it is. It needs no token.",
      params: GameParams,
      answers: {
        200: {
          description: "The game.",
          json: { schema: Game, example: ({ rolled }) => rolled.game },
        },
      },
    },
    async ({ params }) => ({
      status: 200,
      json: sharedGameView((await loadGame(context, params.gameId)).game),
    }),
  ),

  operation(
    {
      method: "post",
      path: "/v1/games/{gameId}/abandon",
      operationId: "abandonGame",
      tag: "Games",
      summary: "Abandon a game",
      description: "Ends a game with no winner, and shows its secret. Host only; safe to repeat.",
      needsToken: true,
      params: GameParams,
      answers: {
        200: {
          description: "The abandoned game.",
          json: { schema: Game, example: ({ abandoned }) => abandoned },
        },
      },
      problems: ["forbidden", "game-over"],
    },
    async ({ c, params }) => ({ status: 200, json: await abandon(context, accessOf(c, params)) }),
  ),

  operation(
    {
      method: "post",
      path: "/v1/games/{gameId}/rematch",
      operationId: "rematch",
      tag: "Games",
      summary: "Start a rematch",
      givesMoves: true,
      description:
        "Once a game is over, any of its tokens starts a new one with the same variant, seats, tokens, quiz, timer and `finish`. Its dice are `fair`, unless they were `manual`. If the game was abandoned because its players left, they get their seats back. Everyone who asks gets the same rematch. In a room it is `forbidden`: the host deals again.",
      needsToken: true,
      params: GameParams,
      answers: {
        201: {
          description: "The new game.",
          headers: ["Location"],
          json: { schema: GameUpdate, example: ({ opened }) => opened },
        },
        200: {
          description: "The rematch that already exists, with its first 1,000 moves.",
          headers: ["Location"],
          json: { schema: GameUpdate, example: ({ rolled }) => rolled },
        },
      },
      problems: ["forbidden", "game-active"],
    },
    async ({ c, params, voice }) => {
      const { update, isNew } = await rematch(context, accessOf(c, params));
      return {
        status: isNew ? 201 : 200,
        json: await wordUpdate(context, clientOf(c), update, voice),
        headers: { Location: `/v1/games/${update.game.id}` },
      };
    },
  ),

  operation(
    {
      method: "delete",
      path: "/v1/games/{gameId}",
      operationId: "deleteGame",
      tag: "Games",
      summary: "Delete a game",
      description:
        "Removes the game, its log and its idempotency keys, and closes its streams. Host only.",
      needsToken: true,
      params: GameParams,
      answers: { 204: { description: "It is gone." } },
      problems: ["forbidden"],
    },
    async ({ c, params }) => {
      await deleteGame(context, accessOf(c, params));
      return respond(c, 204, null);
    },
  ),
];
