// A browser has EventSource built in. In Node: npm install eventsource@4.1.1
import { EventSource } from "eventsource";

const API = "http://127.0.0.1:3000";

function post(path: string, body: object, headers = {}) {
  return fetch(API + path, {
    method: "POST",
    headers: { "Content-Type": "application/json", ...headers },
    body: JSON.stringify(body),
  });
}

/** What each player's own device runs. */
function play(gameId: string, seat: number, token: string) {
  const events = new EventSource(`${API}/v1/games/${gameId}/events`);
  events.addEventListener("move", ({ data }) => {
    const move = JSON.parse(data);
    if (move.seat === seat) console.log(move.text);
  });
  events.addEventListener("game", async ({ data }) => {
    const game = JSON.parse(data);
    if (game.status !== "active") events.close();
    if (game.currentSeat !== seat) return;
    // The count makes it harmless to hear of the same turn twice.
    const body = { expectedMoveCount: game.moveCount };
    await post(`/v1/games/${gameId}/rolls`, body, { Authorization: `Bearer ${token}` });
  });
}

const created = await post("/v1/games", { players: [{ name: "Fox" }, { name: "Owl" }] });
const { game, tokens } = await created.json();
for (const [seat, token] of tokens.seats.entries()) play(game.id, seat, token);
