import { once } from "node:events";
import { Agent, request } from "node:http";
import { createParser } from "eventsource-parser";

/** A request, with its ids taken out. */
export const shapeOf = (method, path) => `${method} ${path.replace(/[0-9a-f]{32}/g, "ID")}`;

/** Asks the API for just what a page does, and counts it. A browser test holds the two together. */
function simulatedPage(url) {
  const agent = new Agent({ keepAlive: true });
  const page = {
    requests: [],
    statuses: [],
    bytes: 0,
    game: undefined,
    close: () => agent.destroy(),
  };
  const variants = new Set();

  async function send(method, path, token, json, headers) {
    page.requests.push(shapeOf(method, path));
    const all = {
      "Content-Type": "application/json",
      Authorization: `Bearer ${token}`,
      ...headers,
    };
    const sent = request(url + path, { method, headers: all, agent }).end(
      json && JSON.stringify(json),
    );
    const [response] = await once(sent, "response");
    page.statuses.push(response.statusCode);
    return response.on("error", () => {}).setEncoding("utf8");
  }

  async function call(...args) {
    const text = (await (await send(...args)).toArray()).join("");
    page.bytes += Buffer.byteLength(text);
    return JSON.parse(text);
  }

  async function follow(roomId, query, token) {
    const parser = createParser({
      onEvent({ event, data }) {
        if (event !== "table" && event !== "game") return;
        page.game = event === "table" ? JSON.parse(data).game : JSON.parse(data);
        const { variant } = page.game;
        if (!variants.has(variant)) void call("GET", `/v1/variants/${variant}`);
        variants.add(variant);
      },
    });
    const stream = await send("GET", `/v1/rooms/${roomId}/events?changes=true&${query}`, token);
    stream.on("data", (text) => {
      page.bytes += Buffer.byteLength(text);
      parser.feed(text);
    });
    await once(stream, "data");
  }

  return { page, call, follow };
}

export async function simulatedPupil(url, code, name) {
  const { page, call, follow } = simulatedPage(url);
  const { room, member, token } = await call("POST", "/v1/rooms/join", "", { code, name });
  await follow(room.id, `games=none&follow=${member.id}`, token);
  return Object.assign(page, {
    isToRoll: () => page.game?.players[page.game.currentSeat]?.memberId === member.id,
    answer(answer) {
      const { id, moveCount: expectedMoveCount } = page.game;
      const headers = { "Idempotency-Key": crypto.randomUUID() };
      return call("POST", `/v1/games/${id}/answers`, token, { expectedMoveCount, answer }, headers);
    },
    roll() {
      const { id, moveCount: expectedMoveCount } = page.game;
      const entropy = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const headers = { "Idempotency-Key": entropy };
      return call("POST", `/v1/games/${id}/rolls`, token, { expectedMoveCount, entropy }, headers);
    },
  });
}

export async function simulatedWall(url, roomId, token) {
  const { page, follow } = simulatedPage(url);
  await follow(roomId, "games=latest", token);
  return page;
}
