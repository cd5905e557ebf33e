// npm install eventsource
import { EventSource } from "eventsource";

const API = "http://127.0.0.1:3000";
const [gameId, webhook] = process.argv.slice(2);
if (!gameId || !webhook) throw new Error("Usage: npx tsx chat-bot.mts GAME WEBHOOK");

/** Change the body to suit your chat app. */
async function postToChat(url: string, text: string, image: string) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ text, image }),
  });
  if (!response.ok) throw new Error(`The chat app answered ${response.status}.`);
}

const events = new EventSource(`${API}/v1/games/${gameId}/events`);
let posted = Promise.resolve();

events.addEventListener("move", ({ data }) => {
  const { seq, text } = JSON.parse(data);
  const image = `${API}/v1/games/${gameId}/board.png?at=${seq}`;
  // One at a time, so that the messages keep their order.
  posted = posted.then(() => postToChat(webhook, text, image));
});
events.addEventListener("game", ({ data }) => {
  if (JSON.parse(data).status !== "active") events.close();
});
events.addEventListener("error", ({ code }) => {
  if (code === 404) throw new Error("There is no such game.");
});
