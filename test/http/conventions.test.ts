import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import Database from "better-sqlite3";
import { describe, expect, test } from "vitest";
import { VERSION } from "../../api/package-info.ts";
import { startApi } from "../support/api.ts";
import { codeOf } from "../support/client.ts";
import { document, operations } from "../support/contract.ts";

const api = await startApi({ METRICS: "true" });
const game = await api.newGame();
const AS_JSON = { "Content-Type": "application/json" };

function sendRaw(server, request) {
  const socket = connect(new URL(server.url).port, "127.0.0.1");
  socket.write(request);
  return text(socket);
}

test("openapi.yaml is what the routes generate (if not, run `npm run openapi`)", async () => {
  expect(await api.read("/openapi.yaml")).toBe(readFileSync("openapi.yaml", "utf8"));
  expect(await api.read("/openapi.json")).toEqual(document);
});

test.each(operations)(
  "$method $path refuses an unknown parameter by name",
  async ({ method, path }) => {
    const filled = path
      .replace("{gameId}", game.id)
      .replace("{variantId}", "classic")
      .replace("{seat}", "0");
    expect((await api.call(method, `${filled}?palyers=2`)).body.errors.at(-1)).toMatchObject({
      parameter: "palyers",
    });
  },
);

test.each(["0", "9", "2.5", "", "two", "0x2", "2e0", "2&players=3"])(
  "players=%s is refused",
  async (value) => {
    expect(
      (await api.call("GET", `/v1/variants/classic/odds?players=${value}`)).body.errors,
    ).toMatchObject([{ parameter: "players" }]);
  },
);

test("the description types a PNG as bytes, and a seed as wider than 32 bits", async () => {
  const { paths, components } = await api.read("/openapi.json");
  const { content } = paths["/v1/variants/{variantId}/board.png"].get.responses[200];
  expect(content["image/png"].schema.format).toBe("binary");
  const seeds = Object.values(components.schemas).flatMap(
    ({ properties }) => properties?.seed ?? [],
  );
  expect(new Set(seeds.map(({ format }) => format))).toEqual(new Set(["int64"]));
});

test("a problem says what to do, and links to its entry", async () => {
  expect((await api.post("/v1/games", { variant: 3 })).body).toEqual({
    type: `${api.url}/reference/errors/#invalid-request`,
    title: "Invalid request",
    status: 422,
    detail: "variant must be text.",
    code: "invalid-request",
    errors: [
      {
        detail: "variant must be text.",
        pointer: "#/variant",
        reason: "bad-value",
        params: { rule: "must be text" },
      },
    ],
  });
});

test.each([
  ["no body, called JSON", { headers: AS_JSON }, 201],
  [
    "no body, called a form",
    { headers: { "Content-Type": "application/x-www-form-urlencoded" } },
    201,
  ],
  [
    "a byte-order mark and a charset",
    { body: "\ufeff{}", headers: { "Content-Type": "Application/JSON; charset=utf-8" } },
    201,
  ],
  ["exactly 64 KiB", { body: "{}".padEnd(65_536), headers: AS_JSON }, 201],
  ["one byte more", { body: "{}".padEnd(65_537), headers: AS_JSON }, "too-large"],
  [
    "too much, in chunks",
    { body: new Blob([" ".repeat(70_000)]).stream(), duplex: "half", headers: AS_JSON },
    "too-large",
  ],
  ["broken JSON", { body: '{"variant":', headers: AS_JSON }, "malformed-request"],
  [
    "bytes that are not UTF-8",
    { body: Buffer.from('{"variant":"\xff"}', "latin1"), headers: AS_JSON },
    "malformed-request",
  ],
  ["JSON called text", { body: "{}" }, "unsupported-media-type"],
  [
    "a compressed body",
    { body: "{}", headers: { ...AS_JSON, "Content-Encoding": "gzip" } },
    "unsupported-media-type",
  ],
  ["a list", { body: "[]", headers: AS_JSON }, "invalid-request"],
  ["a __proto__ field", { body: '{"__proto__":{}}', headers: AS_JSON }, "invalid-request"],
])("a POST with %s gets %s", async (_, request, expected) => {
  expect(codeOf(await api.call("POST", "/v1/games", request))).toBe(expected);
});

test("a call that takes no body refuses fields too", async () => {
  expect(codeOf(await game.post("/abandon", { json: { reason: "bored" } }))).toBe(
    "invalid-request",
  );
});

test("a wrong path is not found, and a wrong method lists the right ones", async () => {
  for (const path of ["/v1", "/v1/nope", "/v1/games/nope", "/v1/variants/%00"])
    expect(codeOf(await api.call("GET", path))).toBe("not-found");
  const { body, headers } = await api.call("PUT", game.path);
  expect([body.code, headers.get("allow")]).toEqual([
    "method-not-allowed",
    "GET, HEAD, DELETE, OPTIONS",
  ]);
  expect(codeOf(await api.call("GET", "/v1/games"))).toBe("method-not-allowed");
});

test.each([
  ["/v1/variants", "public, max-age=3600"],
  ["/v1/variants/classic/odds", "public, max-age=3600"],
  ["/v1/variants/classic/board.png", "public, max-age=3600"],
  ["/v1/variants/classic/play-stats", "no-cache"],
  ...["", "/moves", "/odds", "/board.svg"].map((suffix) => [`GAME${suffix}`, "private, no-cache"]),
])("%s is `%s`, and answers 304", async (template, caching) => {
  const path = template.replace("GAME", game.path);
  const etag = (await api.call("GET", path)).headers.get("etag");
  const again = await api.call("GET", path, { headers: { "If-None-Match": `"other", W/${etag}` } });
  expect([again.status, again.headers.get("cache-control")]).toEqual([304, caching]);
});

test("a preflight allows the headers that clients send", async () => {
  const { status, headers } = await api.call("OPTIONS", `${game.path}/rolls`);
  expect(status).toBe(204);
  expect(headers.get("access-control-allow-headers")).toMatch(/Authorization.*Idempotency-Key/);
});

test("a failure inside says nothing of it, and logs nothing stored", async () => {
  const broken = await api.newGame();
  const database = new Database(api.database);
  database.prepare("update games set state = 'hidden' || secret where id = ?").run(broken.id);
  database.close();
  const { body, headers } = await api.call("GET", broken.path);
  expect(body.code).toBe("internal");
  const logged = api.logs.filter((line) => line.includes(headers.get("x-request-id"))).join("");
  expect(logged).toContain("SyntaxError");
  expect(logged + body.detail).not.toContain("hidden");
});

test("metrics are labelled by route, and off unless asked for", async () => {
  await game.state();
  const metrics = await api.read("/metrics");
  expect(metrics).toContain('method="GET",route="/v1/games/{gameId}",status="200"');
  expect(metrics).not.toContain(game.id);
  expect(codeOf(await (await startApi()).call("GET", "/metrics"))).toBe("not-found");
});

test.each([
  ["text/event-stream", "text/event-stream"],
  ["TEXT/Event-Stream, */*;q=0.1", "text/event-stream"],
  ["application/json;q=0.5, text/*", "text/event-stream"],
  ["application/json, text/event-stream", "application/json"],
  ["text/event-stream;q=0", "application/json"],
  ["*/*", "application/json"],
])("Accept: %s gets a simulation as %s", async (Accept, type) => {
  const answer = await fetch(`${api.url}/v1/variants/classic/simulation?games=10`, {
    headers: { Accept },
  });
  await answer.text();
  expect([answer.status, answer.headers.get("content-type").split(";")[0]]).toEqual([200, type]);
});

describe("slow and broken clients", () => {
  test.each([
    ["headers that never end", "GET /v1/variants HTTP/1.1\r\nHost: test\r\n", /too long to arrive/],
    [
      "a body that never ends",
      "POST /v1/games HTTP/1.1\r\nHost: test\r\nContent-Length: 10\r\n\r\n{",
      /too long to arrive/,
    ],
    ["something that is not HTTP", "hello\r\n\r\n", /not a whole HTTP request/],
    [
      "a Host that is no host",
      "GET /v1/variants HTTP/1.1\r\nHost: a b\r\nConnection: close\r\n\r\n",
      /Host/,
    ],
  ])("%s get a problem, and are cut off", async (_, request, detail) => {
    const answer = await sendRaw(await startApi({}, { requestMs: 200 }), request);
    expect(answer).toMatch(/^HTTP\/1.1 400 .*X-Request-Id.*"code":"malformed-request"/s);
    expect(answer).toMatch(detail);
  });

  test("a socket that never asked is closed without an answer", async () => {
    expect(await sendRaw(await startApi({}, { requestMs: 200 }), "")).toBe("");
  });
});

describe("the rate limit", () => {
  const ask = (server, from) =>
    server.call("GET", "/v1/variants", { headers: from && { "X-Forwarded-For": from } });

  test("counts down, refuses, and starts again after a minute", async () => {
    let now = 0;
    const limited = await startApi({ RATE_LIMIT: "2" }, { clock: () => now });
    const { headers } = await ask(limited);
    expect([headers.get("ratelimit"), headers.get("ratelimit-policy")]).toEqual([
      '"minute";r=1;t=60',
      '"minute";q=2;w=60',
    ]);
    await ask(limited);
    now = 45_000;
    const refused = await ask(limited, "192.0.2.1");
    expect([codeOf(refused), refused.headers.get("retry-after")]).toEqual(["rate-limited", "15"]);
    expect(await limited.read("/healthz")).toEqual({ status: "ok", version: VERSION });
    now = 60_000;
    expect(codeOf(await ask(limited))).toBe(200);
  });

  test("is not stretched by setting the clock back", async () => {
    let now = 3_600_000;
    const limited = await startApi({ RATE_LIMIT: "1" }, { clock: () => now });
    await ask(limited);
    now = 0;
    await ask(limited);
    expect((await ask(limited)).headers.get("retry-after")).toBe("60");
  });

  test("behind a proxy believes only what the proxy added", async () => {
    const limited = await startApi({ RATE_LIMIT: "1", TRUST_PROXY: "1" });
    const codes = [];
    for (const from of [
      "192.0.2.1",
      "192.0.2.2",
      "192.0.2.9, 192.0.2.1",
      "::ffff:192.0.2.2",
      "2001:db8::1",
      "2001:db8:0:0:5::2",
      "2001:db8:0:1::1",
    ]) {
      codes.push((await ask(limited, from)).status);
    }
    expect(codes).toEqual([200, 200, 429, 429, 200, 429, 200]);
  });
});

test("the app answers a standard Request, with no socket", async () => {
  const { app } = await startApi();
  expect(await (await app.request("/healthz")).json()).toEqual({ status: "ok", version: VERSION });
  const created = await app.request("/v1/games", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ players: [{ name: "Ayşe" }] }),
  });
  const { game, tokens } = await created.json();
  const stream = await app.request(`/v1/games/${game.id}/events`);
  const headers = { Authorization: `Bearer ${tokens.host}` };
  await app.request(`/v1/games/${game.id}/abandon`, { method: "POST", headers });
  expect(await stream.text()).toMatch(/id: end\ndata: .*"abandoned".*"Ayşe"/);
  expect((await app.request(`/v1/games/${game.id}/odds`)).status).toBe(200);
});

test("every route fits Hono's fastest router", async () => {
  const limited = await startApi({ RATE_LIMIT: "10" });
  await limited.read("/healthz");
  expect(limited.app.router.name).toBe("SmartRouter + RegExpRouter");
});

test("metrics give the database's size, and count its games and rooms", async () => {
  const measured = await startApi({ METRICS: "true" });
  await Promise.all([measured.newGame({}), measured.newGame({}), measured.newRoom()]);
  expect([await measured.gauge("stored_games"), await measured.gauge("stored_rooms")]).toEqual([
    2, 1,
  ]);
  expect(await measured.gauge("database_size_bytes")).toBeGreaterThan(10_000);
});

test("another origin can read the server's clock", async () => {
  const { headers } = await api.call("GET", "/v1/variants");
  expect(headers.get("access-control-expose-headers").split(", ")).toContain("Date");
});

test("no call has two successes of one shape, which trips generators", () => {
  const doubled = operations.filter(({ responses: { 200: known, 201: created } }) => {
    const [one, other] = [known, created].map((each) => each?.content["application/json"]?.schema);
    return one && other && one.$ref === other.$ref;
  });
  expect(doubled).toEqual([]);
});
