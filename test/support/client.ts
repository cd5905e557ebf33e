import { expect } from "vitest";
import { checkAnswer } from "./contract.ts";

/** Calls a listening server, and checks every answer against openapi.yaml. */
export function clientOf(url) {
  async function call(method, path, { json, token, headers, ...init } = {}) {
    const response = await fetch(url + path, {
      method,
      redirect: "manual",
      headers: {
        ...(json !== undefined && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
        ...headers,
      },
      body: json === undefined ? undefined : JSON.stringify(json),
      ...init,
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const text = bytes.toString();
    const isJson = text && response.headers.get("content-type")?.includes("json");
    const answer = {
      status: response.status,
      headers: response.headers,
      bytes,
      text,
      body: isJson ? JSON.parse(text) : text,
    };
    checkAnswer(method, url + path, answer);
    return answer;
  }

  async function read(path, token) {
    const { status, body } = await call("GET", path, { token });
    expect(status, JSON.stringify(body)).toBe(200);
    return body;
  }

  function gameAt(id, tokens) {
    const path = `/v1/games/${id}`;
    const post = (suffix, options) =>
      call("POST", path + suffix, { token: tokens.host, ...options });
    return {
      id,
      path,
      tokens,
      post,
      roll: (json, options) => post("/rolls", { json, ...options }),
      patch: (seat, json, token = tokens.host) =>
        call("PATCH", `${path}/players/${seat}`, { json, token }),
      state: () => read(path),
      async moves() {
        const moves = [];
        for (let hasMore = true; hasMore; ) {
          const page = await read(`${path}/moves?after=${moves.length}`);
          moves.push(...page.moves);
          hasMore = page.hasMore;
        }
        return moves;
      },
      async finish() {
        for (;;) {
          const { body } = await post("/rolls");
          if (body.game.status !== "active") return body.game;
        }
      },
    };
  }

  function roomAt(id, host) {
    const path = `/v1/rooms/${id}`;
    const ask = (method, suffix, json, token = host) =>
      call(method, path + suffix, { json, token });
    return {
      id,
      path,
      host,
      ask,
      state: () => read(path, host),
      async deal(json) {
        const { body } = await ask("POST", "/games", json);
        expect(body.games, body.detail).toBeDefined();
        return body.games.map((dealt) => ({ ...gameAt(dealt.id, { host }), dealt }));
      },
    };
  }

  return {
    url,
    roomAt,
    /** A room, and those who have joined it, each with their token. */
    async newRoom(size = 0) {
      const { room, token } = (await call("POST", "/v1/rooms")).body;
      const members = [];
      while (members.length < size) {
        const json = { code: room.code, name: `Player ${members.length + 1}` };
        const { body } = await call("POST", "/v1/rooms/join", { json });
        members.push({ ...body.member, token: body.token });
      }
      return { ...roomAt(room.id, token), code: room.code, members };
    },
    call,
    read,
    gameAt,
    post: (path, json, options) => call("POST", path, { json, ...options }),
    async newGame(json) {
      const { status, body } = await call("POST", "/v1/games", { json });
      expect(status, JSON.stringify(body)).toBe(201);
      return { ...gameAt(body.game.id, body.tokens), created: body };
    },
    /** The id of a built-in variant, or of one stored from its definition. */
    async variantId(variant) {
      if (typeof variant === "string") return variant;
      const { body } = await call("POST", "/v1/variants", { json: variant });
      expect(body.id, body.detail).toBeDefined();
      return body.id;
    },
  };
}

export const humans = (count) => Array.from({ length: count }, () => ({}));
export const MANUAL = { mode: "manual" };
export const seeded = (seed = "demo") => ({ mode: "seeded", seed });
export const times = (count, run) =>
  Promise.all(Array.from({ length: count }, (_, index) => run(index)));
export const codeOf = ({ status, body }) => body.code ?? status;
