import { createGame } from "../../services/games/create.ts";
import { abandon, deleteGame, rematch } from "../../services/games/endings.ts";
import { loadGame } from "../../services/games/load.ts";
import { sharedGameView } from "../../services/games/views.ts";
import { wordUpdate } from "../../services/games/wording.ts";
import type { Services } from "../../services/services.ts";
import { json, operation, Reply } from "../operation.ts";
import { GameRequest } from "../schemas/game-requests.ts";
import { CreatedGame, Game, GameUpdate } from "../schemas/games.ts";

export const gameRoutes = ({ context }: Services) => [
  operation(
    {
      route: "POST /v1/games",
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
          ...json("The game and its tokens.", CreatedGame, ({ opened }) => ({
            ...opened,
            game: { ...opened.game, variant: "yilan-merdiven" },
            tokens: {
              host: "host_example-Zk3vQ8pLm2Xw7RtY5bNc9dHa",
              seats: ["seat_example-Jq6sW1eUo4Ti0PyA8fGh3kVz", null],
            },
          })),
          headers: ["Location"],
        },
      },
      caching: "never",
      problems: ["unplayable-variant"],
    },
    async ({ client, body, voice }) => {
      const created = await createGame(context, client, body, voice.language);
      const Location = `/v1/games/${created.game.id}`;
      return new Reply(await wordUpdate(context, client, created, voice), { Location });
    },
  ),

  operation(
    {
      route: "GET /v1/games/{gameId}",
      operationId: "getGame",
      tag: "Games",
      summary: "Get a game",
      description: "Where the pawns are, and whose turn it is. It needs no token.",
      answers: { 200: json("The game.", Game, ({ rolled }) => rolled.game) },
    },
    async ({ params }) => sharedGameView((await loadGame(context, params.gameId)).game),
  ),

  operation(
    {
      route: "POST /v1/games/{gameId}/abandon",
      operationId: "abandonGame",
      tag: "Games",
      summary: "Abandon a game",
      description: "Ends a game with no winner, and shows its secret. Host only; safe to repeat.",
      needsToken: true,
      answers: { 200: json("The abandoned game.", Game, ({ abandoned }) => abandoned) },
      problems: ["forbidden", "game-over"],
    },
    ({ access }) => abandon(context, access),
  ),

  operation(
    {
      route: "POST /v1/games/{gameId}/rematch",
      operationId: "rematch",
      tag: "Games",
      summary: "Start a rematch",
      givesMoves: true,
      description:
        "Once a game is over, any of its tokens starts a new one with the same variant, seats, tokens, quiz, timer and `finish`. Its dice are `fair`, unless they were `manual`. If the game was abandoned because its players left, they get their seats back. Everyone who asks gets the same rematch. In a room it is `forbidden`: the host deals again.",
      needsToken: true,
      answers: {
        201: {
          ...json("The new game.", GameUpdate, ({ opened }) => opened),
          headers: ["Location"],
        },
        200: {
          ...json(
            "The rematch that already exists, with its first 1,000 moves.",
            GameUpdate,
            ({ rolled }) => rolled,
          ),
          headers: ["Location"],
        },
      },
      problems: ["forbidden", "game-active"],
    },
    async ({ client, access, voice }) => {
      const { update, isNew } = await rematch(context, access);
      const worded = await wordUpdate(context, client, update, voice);
      return new Reply(worded, { Location: `/v1/games/${update.game.id}` }, isNew ? 201 : 200);
    },
  ),

  operation(
    {
      route: "DELETE /v1/games/{gameId}",
      operationId: "deleteGame",
      tag: "Games",
      summary: "Delete a game",
      description:
        "Removes the game, its log and its idempotency keys, and closes its streams. Host only.",
      needsToken: true,
      answers: { 204: { description: "It is gone." } },
      problems: ["forbidden"],
    },
    ({ access }) => deleteGame(context, access),
  ),
];
