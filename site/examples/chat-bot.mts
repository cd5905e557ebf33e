// npm install eventsource@4.1.1
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { EventSource } from "eventsource";

const API = "http://127.0.0.1:3000";
const { ROOM, TOKEN, WEBHOOK = "", VARIANT, TURN_SECONDS = "60" } = process.env;
const HEADERS = { "Content-Type": "application/json", "User-Agent": "snakes-and-ladders-bot/1.0" };
const AS_HOST = { ...HEADERS, Authorization: `Bearer ${TOKEN}` };

type Player = { name: string; color: string; place: number; memberId: string };
type Game = {
  id: string;
  status: string;
  moveCount: number;
  currentSeat: number;
  players: Player[];
};

/** Waits for as long as a busy server asks, and tries again. */
async function send(url: string, headers: Record<string, string>, body?: object) {
  const method = body ? "POST" : "GET";
  for (;;) {
    const response = await fetch(url, { method, headers, body: JSON.stringify(body) });
    if (response.status !== 429 && response.status !== 503) return response;
    await sleep(1000 * (Number(response.headers.get("Retry-After")) || 1));
  }
}

const call = async (path: string, body?: object, headers = {}) =>
  (await send(`${API}/v1${path}`, { ...AS_HOST, ...headers }, body)).json();

/** One post a second, holding all that has been said since the last. Suit its body to your chat app. */
const outbox: { text: string; image?: string }[] = [];
async function keepPosting() {
  for (; ; await sleep(1000)) {
    const said = outbox.splice(0, 20);
    const text = said.map((item) => item.text).join("\n");
    const image = said.findLast((item) => item.image)?.image;
    if (text) await send(WEBHOOK, HEADERS, { text, image }).catch(console.error);
  }
}

/** So that a name cannot mention anyone, or carry markup. */
const plain = (name: string) => name.replace(/[^\p{L}\p{M}\p{N} ]/gu, "");

const games = new Map<string, Game>();
async function announce(game: Game) {
  const before = games.get(game.id);
  const seats = game.players.map(({ name, color }) => `${plain(name)} is ${color}`);
  if (!before) outbox.push({ text: `Game on: ${seats.join(", ")}.` });
  const after = (before ?? game).moveCount;
  const { moves = [] } = await call(`/games/${game.id}/moves?after=${after}&limit=1000`);
  for (const { seq, text, timedOut } of moves.slice(0, game.moveCount - after)) {
    const image = `${API}/v1/games/${game.id}/board.png?at=${seq}`;
    outbox.push({ text: timedOut ? `Too slow! ${text}` : text, image });
  }
  games.set(game.id, game);
  if (game.status === "active") return;
  games.delete(game.id);
  const places = game.players.flatMap(({ name, place }) =>
    place ? `${place}. ${plain(name)}` : [],
  );
  outbox.push({ text: [`The game is ${game.status}.`, ...places.sort()].join("\n") });
}

async function obey({ id, user, name, text }: Record<"id" | "user" | "name" | "text", string>) {
  if (text === "join") {
    const { token, detail } = await call(`/rooms/${ROOM}/members`, { name, reference: user });
    if (token || detail) outbox.push({ text: detail ?? `${plain(name)} joined.` });
  } else if (text === "start") {
    const terms = { variant: VARIANT, finish: "all", turnSeconds: Number(TURN_SECONDS) };
    const { detail } = await call(`/rooms/${ROOM}/games`, terms);
    if (detail) outbox.push({ text: detail });
  } else if (text === "roll") {
    const { members } = await call(`/rooms/${ROOM}`);
    const member = members.find(({ reference }: { reference: string }) => reference === user);
    const players = games.get(member?.gameId)?.players ?? [];
    const seat = players.findIndex(({ memberId }) => memberId === member.id);
    if (seat >= 0) await call(`/games/${member.gameId}/rolls`, { seat }, { "Idempotency-Key": id });
  }
}

// Each connection begins with the active games, so a restart needs no file.
let announced = Promise.resolve();
function followRoom() {
  const events = new EventSource(`${API}/v1/rooms/${ROOM}/events`, {
    fetch: (url, init) => fetch(url, { ...init, headers: { ...init.headers, ...AS_HOST } }),
  });
  events.addEventListener("game", ({ data }) => {
    announced = announced.then(() => announce(JSON.parse(data))).catch(console.error);
  });
  events.addEventListener("error", ({ code }) => {
    if (code === 401 || code === 404) throw new Error("Check ROOM and TOKEN.");
    if (events.readyState === events.CLOSED) setTimeout(followRoom, 5000);
  });
}

followRoom();
keepPosting();
for await (const line of createInterface(process.stdin))
  await obey(JSON.parse(line)).catch(console.error);
