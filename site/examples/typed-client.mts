import createClient from "openapi-fetch";
import type { paths } from "./api.js";

const api = createClient<paths>({ baseUrl: "http://127.0.0.1:3000" });

const created = await api.POST("/v1/games", {
  body: { variant: "classic", players: [{ name: "Fox" }, { type: "computer" }] },
});
if (created.error) throw new Error(created.error.detail);

let { game } = created.data;
const params = { path: { gameId: game.id } };
const headers = { Authorization: `Bearer ${created.data.tokens.host}` };

while (game.status === "active") {
  const { data, error } = await api.POST("/v1/games/{gameId}/rolls", {
    params,
    headers,
    body: { expectedMoveCount: game.moveCount },
  });
  if (error) throw new Error(`${error.code}: ${error.detail}`);
  for (const move of data.moves) console.log(move.text);
  game = data.game;
}
