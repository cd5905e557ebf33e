import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { standingRolls } from "../../api/engine/game.ts";
import { startApi } from "../support/api.ts";
import { codeOf } from "../support/client.ts";
import { runCommand } from "../support/process.ts";
import { expectToReplay } from "../support/replay.ts";

/** A move's wording may change from one release to the next. */
const withAnyWording = (answer) =>
  answer.moves?.[0]?.text
    ? { ...answer, moves: answer.moves.map((move) => ({ ...move, text: expect.any(String) })) }
    : answer;

/** Fixtures are never regenerated. `restore` gives the DATABASE_URL of a copy of one, after any SQL. */
export function formatsSuite(names, restore) {
  const beforeHeadStarts = names.filter((name) => /^format-[12]\b/.test(name));
  test.each(beforeHeadStarts)(
    "in %s, players on a board that starts on 1 started on 1",
    async (name) => {
      const recorded = JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
      const edited = `replace(cast(variant as text), '"start":0', '"start":1')`;
      const json = name.endsWith("postgres") ? `${edited}::json` : edited;
      const api = await startApi({
        DATABASE_URL: await restore(name, `update variants set variant = ${json}`),
      });
      const starts = new Set();
      for (const id of Object.keys(recorded.tokens)) {
        const { variant, players } = await api.gameAt(id).state();
        const { start } = (await api.read(`/v1/variants/${variant}`)).rules;
        expect(players).toMatchObject(
          recorded.answers[`/v1/games/${id}`].players.map(({ name }) => ({ name, start })),
        );
        starts.add(start);
      }
      expect(starts).toEqual(new Set([0, 1]));
    },
  );

  test("a room's receipts from format 2 lose their names, and still replay with them", async () => {
    const name = names.find((known) => known.startsWith("format-2"));
    const { retry, tokens, now } = JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
    const DATABASE_URL = await restore(
      name,
      `update games set room_id = 'r' where id = '${retry.gameId}';
      update receipts set answer = replace(answer, '"name":"Red"', '"name":"R\\"ude"')`,
    );
    const api = await startApi({ DATABASE_URL }, { clock: () => Date.parse(now) });
    const game = api.gameAt(retry.gameId, tokens[retry.gameId]);
    const { body } = await game.roll({}, { headers: { "Idempotency-Key": retry.key } });
    expect(body).toMatchObject(retry.answer);
  });

  test.each(names)("a database of %s opens whole, and its games play on", async (name) => {
    const recorded = JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));
    const DATABASE_URL = await restore(name);
    const api = await startApi({ DATABASE_URL }, { clock: () => Date.parse(recorded.now) });
    for (const [path, answer] of Object.entries(recorded.answers)) {
      expect(await api.read(path), path).toMatchObject(withAnyWording(answer));
      if (answer.board) expect((await api.post("/v1/variants", answer)).body.id).toBe(answer.id);
    }
    for (const [token, room] of Object.entries(recorded.rooms ?? {}))
      expect(await api.roomAt(room.id, token).state()).toMatchObject(room);
    for (const [token, report] of Object.entries(recorded.reports ?? {}))
      expect(await api.read(`/v1/rooms/${recorded.rooms[token].id}/answers`, token)).toEqual(
        report,
      );
    expect(await runCommand(["verify"], { DATABASE_URL })).toMatchObject({ code: 0 });

    const { gameId, key, answer } = recorded.retry;
    const games = Object.entries(recorded.tokens).map(([id, tokens]) => api.gameAt(id, tokens));
    const retried = await games
      .find(({ id }) => id === gameId)
      .roll({}, { headers: { "Idempotency-Key": key } });
    expect(retried.body).toMatchObject(answer);

    for (const game of games) {
      for (const [seat, token] of game.tokens.seats.entries()) {
        if (!token) continue;
        expect(codeOf(await game.patch(seat, {}, token))).toBe(200);
        expect(codeOf(await game.post("/abandon", { token }))).toBe("forbidden");
      }
      const { status, dice, roomId, endedAt, question } = await game.state();
      if (status === "finished") expect(endedAt).toBe((await game.moves()).at(-1).at);
      if (status === "active" && dice.mode === "manual") {
        const { seq, from, to, seat } = standingRolls(await game.moves()).at(-1);
        const { body } = await game.post("/take-back");
        expect(body.moves).toMatchObject([{ takesBack: seq, from: to, to: from }]);
        expect(body.game.currentSeat).toBe(seat);
      }
      if (question) {
        const { body } = await game.post("/answers", { json: { answer: "56" } });
        expect(body.moves[0]).toMatchObject({ faces: question.faces, answer: { right: true } });
      } else if (status === "active") {
        expect(codeOf(await game.roll(dice.mode === "manual" ? { faces: [1] } : {}))).toBe(201);
      } else if (!roomId) {
        const { body } = await game.post("/rematch", { token: game.tokens.seats[0] });
        expect(body.game.players[0].type).toBe("human");
      }
      await expectToReplay(api, game);
    }
    expect(await runCommand(["verify"], { DATABASE_URL })).toMatchObject({ code: 0 });
  });
}
