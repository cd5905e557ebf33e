import { inflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { describe, expect, test } from "vitest";
import { rounded } from "../../api/http/document/samples.ts";
import { rasterize } from "../../api/pictures/rasterize.ts";
import { startApi } from "../support/api.ts";
import { codeOf, humans, MANUAL, seeded } from "../support/client.ts";
import { operations } from "../support/contract.ts";
import { upTo } from "../support/events.ts";
import { expectToAgree } from "../support/figures.ts";
import { HARDEST, OVER_BUDGET } from "../support/hard-variants.ts";
import { boardOf } from "../support/setups.ts";

const api = await startApi();
const SMALL = {
  board: boardOf(20, [
    [9, 12],
    [3, 15],
    [18, 2],
  ]),
  rules: {},
};
const snakesOn = (squares, to = 0) => squares.map((square) => [square, to]);

test("the built-in variants are listed, the default first", async () => {
  expect((await api.read("/v1/variants")).variants.map(({ id }) => id)).toEqual([
    "yilan-merdiven",
    "classic",
    "chutes-and-ladders",
  ]);
});

test("a variant is stored once, with its defaults filled in", async () => {
  const first = await api.post("/v1/variants", SMALL);
  expect(first.status).toBe(201);
  expect(first.body).toEqual({
    // Links that people have shared depend on this hash.
    id: "74942a40fba2437ff58efc7a3e419d3d",
    name: "Custom board",
    description: "",
    board: {
      size: 20,
      columns: 5,
      ladders: [
        { from: 3, to: 15 },
        { from: 9, to: 12 },
      ],
      snakes: [{ from: 18, to: 2 }],
      squares: [],
    },
    rules: {
      diceCount: 1,
      sides: 6,
      start: 0,
      entry: [],
      overshoot: "stay",
      bonusRoll: "none",
      thirdBonus: "none",
      chainJumps: false,
      weights: [],
      entryMove: "total",
      capture: "none",
    },
  });
  const fetched = await api.read(first.headers.get("location"));
  expect(await api.post("/v1/variants", fetched)).toMatchObject({ status: 200, body: first.body });
  expect((await api.post("/v1/variants", { ...fetched, name: "Other" })).body.id).not.toBe(
    first.body.id,
  );
});

describe.each(["/v1/variants", "/v1/odds"])("%s refuses", (path) => {
  test.each([
    ["no rules", { size: 20 }, undefined, { pointer: "#/rules" }],
    [
      "a jump from the finish",
      boardOf(20, [[20, 3]]),
      {},
      { pointer: "#/board/snakes/0", squares: [20, 3] },
    ],
    ["a jump off the board", boardOf(20, [[3, 21]]), {}, { squares: [3, 21] }],
    ["a ladder that goes down", { ladders: [{ from: 9, to: 4 }] }, {}, { squares: [9, 4] }],
    [
      "a shared start",
      { ladders: [{ from: 9, to: 14 }], snakes: [{ from: 9, to: 4 }] },
      {},
      { squares: [9] },
    ],
    ["too many columns", { size: 5, columns: 6 }, {}, { pointer: "#/board/columns" }],
    ["doubles with one die", {}, { bonusRoll: "doubles" }, { pointer: "#/rules/bonusRoll" }],
    [
      "a third bonus with no bonus",
      {},
      { thirdBonus: "restart" },
      { pointer: "#/rules/thirdBonus" },
    ],
    ["an impossible entry", {}, { diceCount: 2, entry: [1] }, { pointer: "#/rules/entry" }],
    ["two large dice", {}, { diceCount: 2, sides: 21 }, { pointer: "#/rules/sides" }],
    [
      "a bounce off the board",
      { size: 5 },
      { overshoot: "bounce" },
      { pointer: "#/rules/overshoot" },
    ],
  ])("%s as invalid", async (_, board, rules, fault) => {
    expect((await api.post(path, { board, rules })).body).toMatchObject({
      code: "invalid-request",
      errors: [fault],
    });
  });

  test.each([
    [
      "a loop",
      boardOf(20, [
        [3, 9],
        [9, 3],
      ]),
      { chainJumps: true },
      /loop/,
      [3, 9],
    ],
    [
      "a chain of 11",
      boardOf(
        30,
        upTo(11).map((square) => [square, square + 1]),
      ),
      { chainJumps: true },
      /more than 10/,
      upTo(11),
    ],
    [
      "a wall of snakes",
      boardOf(20, snakesOn(upTo(15, 10))),
      {},
      /Snakes bar the way on squares 10, 11/,
      upTo(15, 10),
    ],
    ["two dice that must land exactly", { size: 30 }, { diceCount: 2 }, /"bounce" or "win"/, [29]],
    [
      "a way through that needs a third six",
      boardOf(19, snakesOn(upTo(17).filter((square) => square % 6 > 0))),
      { bonusRoll: "highest", thirdBonus: "undo-turn" },
      /Snakes bar the way/,
      [1, 2, 3, 4, 5],
    ],
    [
      "over 2,000 rolls",
      boardOf(40, snakesOn(upTo(36).filter((square) => square % 6 > 0))),
      {},
      /2,000 rolls/,
      [0, 6, 12, 18, 24, 30],
    ],
    [
      "odds too long for a number",
      boardOf(1000, snakesOn(upTo(996).filter((square) => square % 6 > 0))),
      {},
      /2,000 rolls/,
      expect.arrayContaining([0, 990]),
    ],
  ])("%s as unplayable", async (_, board, rules, detail, squares) => {
    const { body } = await api.post(path, { board, rules });
    expect(body).toMatchObject({
      code: "unplayable-variant",
      detail: expect.stringMatching(detail),
    });
    expect(body.errors[0].squares).toEqual(squares);
  });
});

describe("a board's text is read", () => {
  const TEXT = "from,to\n3,15\n9,12\n18,2\n";
  const form = new FormData();
  form.set("file", new Blob([`\ufeff${TEXT}`]), "board.csv");
  const typed = (type) => ({ body: TEXT, headers: { "Content-Type": type } });

  test.each([
    ...[
      "text/csv",
      "application/x-www-form-urlencoded",
      "application/json",
      "application/vnd.ms-excel",
    ].map((type) => [type, typed(type)]),
    ["no content type", { body: Buffer.from(TEXT) }],
    ["a file in a form", { body: form }],
    ["a field in a form", { body: new URLSearchParams({ board: TEXT }) }],
  ])("from %s", async (_, request) => {
    const { body } = await api.call("POST", "/v1/boards/parse?size=20", request);
    expect(body.board).toEqual((await api.post("/v1/variants", SMALL)).body.board);
  });

  const TURKISH = Buffer.from("Square,To,Question\n3,9,\xfe\xf0\n", "latin1");
  const sentAs = async (charset, body = TURKISH) => {
    const headers = { "Content-Type": `text/csv; charset=${charset}` };
    return (await api.call("POST", "/v1/boards/parse", { headers, body })).body;
  };

  test("in the charset that the request names, unless the file marks its own", async () => {
    const marked = Buffer.from("\ufeffSquare,To,Question\n3,9,şğ\n", "utf16le");
    expect((await sentAs("windows-1254")).board.squares[0].text).toBe("şğ");
    expect((await sentAs('"ISO-8859-1"')).board.squares[0].text).toBe("þð");
    expect((await sentAs("utf-8", marked)).board.squares[0].text).toBe("şğ");
  });

  test.each(["utf-8", "klingon"])("or refused, when it cannot be read as %s", async (charset) => {
    expect((await sentAs(charset)).errors).toMatchObject([
      { reason: "not-plain-text", detail: expect.stringContaining(charset) },
    ]);
  });

  test("or refused by line", async () => {
    const { body } = await api.call("POST", "/v1/boards/parse", {
      body: "Snakes:\n25 -> 5\n19 -> 48",
    });
    expect(body).toMatchObject({
      code: "invalid-request",
      errors: [{ line: 3, squares: [19, 48] }],
    });
  });
});

test("play-stats count finished fair games, and no others", async () => {
  const variant = await api.variantId({ ...SMALL, name: "Counted" });
  const expected = {
    variant,
    finished: 3,
    faces: Array(6).fill(0),
    byPlayers: [{ players: 2, finished: 3, wins: [0, 0], meanRounds: 0 }],
  };
  let rounds = 0;
  for (let played = 0; played < 3; played++) {
    const game = await api.newGame({ variant });
    expected.byPlayers[0].wins[(await game.finish()).winnerSeat]++;
    const moves = await game.moves();
    for (const { faces } of moves) expected.faces[faces[0] - 1]++;
    rounds += moves.at(-1).round;
  }
  expected.byPlayers[0].meanRounds = rounds / 3;
  await (await api.newGame({ variant, dice: seeded() })).finish();
  const abandoned = await api.newGame({ variant });
  await abandoned.roll();
  await abandoned.post("/abandon");
  expect(await api.read(`/v1/variants/${variant}/play-stats`)).toEqual(expected);
});

describe("pictures", () => {
  test("keep a name as text", async () => {
    const path = `/v1/variants/${await api.variantId({ ...SMALL, name: "</title><script>&" })}`;
    expect(await api.read(`${path}/board.svg`)).toContain(
      "<title>&#60;/title&#62;&#60;script&#62;&#38;</title>",
    );
    expect(codeOf(await api.call("GET", `${path}/board.png`))).toBe(200);
  });

  test.each([
    [2, 1, 128, 328],
    [1000, 32, 1986, 2048],
    [1000, 1, 3, 2048],
  ])("of %i squares in %i columns are PNGs of %i by %i", async (size, columns, ...pixels) => {
    const { bytes } = await api.call(
      "GET",
      `/v1/variants/${await api.variantId({ board: { size, columns }, rules: {} })}/board.png`,
    );
    expect([
      bytes.toString("latin1", 1, 4),
      bytes.readUInt32BE(16),
      bytes.readUInt32BE(20),
    ]).toEqual(["PNG", ...pixels]);
  });

  test("have their pawns where the SVG has them", async () => {
    const game = await api.newGame({ players: humans(8), dice: MANUAL });
    for (const face of [3, 3, 1, 5]) await game.roll({ faces: [face] });
    const drawn = PNG.sync.read((await api.call("GET", `${game.path}/board.png`)).bytes).data;
    const { bytes } = await api.call("GET", `${game.path}/board.png`);
    // zlib checks the stream's checksum, which that decoder passes over.
    expect(inflateSync(bytes.subarray(41, -16))).toHaveLength(1128 * (1 + 4 * 1028));
    const { pixels: whole } = await rasterize(await api.read(`${game.path}/board.svg`));
    expect(drawn).toHaveLength(whole.length);
    expect(
      drawn.filter((value, at) => whole[at | 3] === 255 && Math.abs(value - whole[at]) > 24),
    ).toHaveLength(0);
  });

  test("show a game now, or at an earlier move", async () => {
    const game = await api.newGame({ players: humans(2), dice: MANUAL });
    const start = await api.call("GET", `${game.path}/board.png`);
    await game.roll({ faces: [3] });
    expect(await api.read(`${game.path}/board.svg`)).toContain(
      "Red is on 22. Blue is off the board.",
    );
    expect((await api.call("GET", `${game.path}/board.png?at=0`)).bytes.equals(start.bytes)).toBe(
      true,
    );
    expect((await api.call("GET", `${game.path}/board.png`)).bytes.equals(start.bytes)).toBe(false);
  });
});

describe("the hardest variants", () => {
  test("are solved, and their simulations agree", async () => {
    const path = `/v1/variants/${await api.variantId(HARDEST["a 100-sided die with undo-turn"])}`;
    expectToAgree(
      await api.read(`${path}/simulation?games=10000&seed=1`),
      await api.read(`${path}/odds`),
      10_000,
    );
  });

  test("or refused against the work budget", async () => {
    expect((await api.post("/v1/variants", OVER_BUDGET)).body).toMatchObject({
      code: "unplayable-variant",
      detail: expect.stringContaining("work budget"),
    });
  });
});

test("a parsed board can be sent on as it came, and is the same variant", async () => {
  const answer = await fetch(`${api.url}/v1/boards/parse`, {
    method: "POST",
    body: "2-4 players\n3 -> 22",
  });
  const parsed = await answer.json();
  expect(parsed.ignored).toEqual([{ line: 1, text: "2-4 players" }]);
  const stored = await api.post("/v1/variants", { ...parsed, rules: {} });
  expect(stored.body).not.toHaveProperty("ignored");
  expect(stored.body.id).toBe(await api.variantId({ board: parsed.board, rules: {} }));
});

test.each(["getVariant", "getOdds", "simulate", "getAnalysis", "getPositionOdds"])(
  "the example of %s is the answer to its example request",
  async (name) => {
    const named = (id) => operations.find(({ operationId }) => operationId === id);
    await api.variantId(named("createVariant").requestBody.content["application/json"].example);
    const { path, parameters, responses } = named(name);
    const { variantId, ...query } = Object.fromEntries(
      parameters.flatMap(({ name, schema }) => (schema.example ? [[name, schema.example]] : [])),
    );
    const answer = await api.read(
      `${path.replace("{variantId}", variantId)}?${new URLSearchParams(query)}`,
    );
    expect(rounded(answer)).toEqual(responses[200].content["application/json"].example);
  },
);
