import { expect, test } from "vitest";
import { wordsIn } from "../../api/languages/catalogues.ts";
import { startApi } from "../support/api.ts";
import { MANUAL } from "../support/client.ts";
import { openStream } from "../support/events.ts";

const api = await startApi();
const [tr, de] = [wordsIn("tr"), wordsIn("de")];
const newGame = () => api.newGame({ dice: MANUAL, players: [{ name: "=Işık" }, {}] });

test("an answer is in English unless lang asks, and says which it is in", async () => {
  const ask = (query) =>
    api.call("GET", `/v1/variants/classic${query}`, { headers: { "Accept-Language": "de" } });
  for (const [query, language] of [
    ["", "en"],
    ["?lang=pt-BR", "pt"],
    ["?lang=PT", "pt"],
  ]) {
    const { headers, body } = await ask(query);
    expect([headers.get("content-language"), body.description]).toEqual([
      language,
      wordsIn(language)("variant.classic"),
    ]);
  }
  const { languages } = await api.read("/v1/languages");
  expect((await ask("?lang=xx")).body).toMatchObject({
    code: "invalid-request",
    detail: expect.stringContaining(languages.map(({ code }) => code).join(", ")),
  });
});

test("a retry may ask for another language, and only the text changes", async () => {
  const game = await newGame();
  const roll = async (query) =>
    (
      await game.post(`/rolls${query}`, {
        json: { faces: [2] },
        headers: { "Idempotency-Key": "k" },
      })
    ).body.moves[0];
  const english = await roll("");
  expect(english.text).toBe("Red rolled 2 and moved to 2.");
  expect(await roll("?lang=tr")).toEqual({
    ...english,
    text: expect.stringContaining(tr("color.red")),
  });
  expect((await roll("?names=true")).text).toBe("=Işık rolled 2 and moved to 2.");
  expect(await api.read(`${game.path}/moves.csv?names=true`)).toContain(",'=Işık rolled 2");
});

test("one game is watched in two languages at once", async () => {
  const game = await newGame();
  const streams = await Promise.all(
    ["tr", "de"].map((lang) => openStream(`${api.url}${game.path}/events?lang=${lang}`)),
  );
  await game.roll({ faces: [2] });
  await expect
    .poll(() => streams.map((stream) => stream.events("move")[0]?.data.text))
    .toEqual([tr, de].map((t) => expect.stringContaining(t("color.red"))));
});

test("default names and a picture's words follow the language", async () => {
  const { game } = (await api.post("/v1/games?lang=tr", {})).body;
  expect(game.players.map(({ name }) => name)).toEqual([tr("color.red"), tr("color.blue")]);
  expect((await api.post("/v1/rooms?lang=tr", {})).body.room.name).toBe(tr("common.game"));
  expect(await api.read("/v1/variants/classic/board.svg")).toContain(">START<");
  expect(await api.read("/v1/variants/classic/board.svg?lang=tr")).toContain(
    `>${tr("picture.tray")}<`,
  );
});

test("with lang, a problem gains a message, and keeps its English for developers", async () => {
  const json = { board: { size: 30, ladders: [{ from: 3, to: 44 }] }, rules: {} };
  const plain = (await api.post("/v1/variants", json)).body;
  expect(plain.message).toBeUndefined();
  expect(plain.errors).toMatchObject([{ reason: "jump-off-board", params: { size: 30 } }]);
  const message = expect.stringMatching(/Sprung.* 44/);
  expect((await api.post("/v1/variants?lang=de", json)).body).toEqual({
    ...plain,
    message,
    errors: [{ ...plain.errors[0], message }],
  });
  expect((await api.call("GET", "/v1/games/none?lang=de")).body.message).toBe(
    de("problem.not-found"),
  );
});

test("built-in boards have names in each language, and Hindi inflects its colours and places", async () => {
  expect((await api.read("/v1/variants/classic?lang=tr")).name).toBe("Klasik");
  const { wordsIn } = await import("../../api/languages/catalogues.ts");
  const t = wordsIn("hi");
  expect(t("move.step.finished", { name: t("color.blue"), place: 1 })).toBe("नीले की जीत हुई");
  expect(t("picture.place", { place: 2 })).toBe("दूसरा");
});

test("each fault of a refusal has its own sentence", async () => {
  const board = {
    size: 20,
    ladders: [{ from: 3, to: 44 }],
    squares: [{ square: 77, text: "Hop" }],
  };
  const refused = async (query) =>
    (await api.post(`/v1/variants${query}`, { board, rules: {} })).body.errors;
  expect((await refused("?lang=de")).map(({ message }) => message)).toEqual([
    expect.stringMatching(/Sprung.* 44/),
    expect.stringMatching(/Feld.* 77/),
  ]);
  expect((await refused("")).map(({ message }) => message)).toEqual([undefined, undefined]);
});
