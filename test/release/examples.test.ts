import { once } from "node:events";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { startApi } from "../support/api.ts";
import { launch } from "../support/process.ts";
import { atEnd, scratchFolder } from "../support/scratch.ts";
import { QUICK_BOARD } from "../support/small-games.ts";

const api = await startApi();
const folder = scratchFolder();
symlinkSync(resolve("node_modules"), join(folder, "node_modules"));

const RUNNERS = { sh: ["sh", "-e"], mts: [process.execPath, "--import", "tsx"], py: ["python3"] };
const EXAMPLES = readdirSync("site/examples");
const WON = /and won!/;
const ran = new Set();

const languagesOf = (name) => EXAMPLES.filter((file) => file.startsWith(`${name}.`));

/** Runs an example as it is shown, but for the server's address. */
function start(
  file,
  { args = [], env, text = readFileSync(`site/examples/${file}`, "utf8") } = {},
) {
  ran.add(file);
  writeFileSync(join(folder, file), text.replaceAll("http://127.0.0.1:3000", api.url));
  return launch([...RUNNERS[file.split(".").at(-1)], file, ...args], { cwd: folder, env });
}

async function run(file, options) {
  const { code, stdout, stderr } = await start(file, options).exit;
  expect(code, stderr).toBe(0);
  return stdout;
}

test("the README's session creates a game, rolls and fetches odds", async () => {
  const blocks = [...readFileSync("README.md", "utf8").matchAll(/```sh\n(.*?)```/gs)];
  const text = blocks.map(([, block]) => block).find((block) => block.includes("curl"));
  expect(await run("readme.sh", { text })).toMatch(/"text":"Red rolled.*"winProbability":\[0\./s);
});

test.each([...languagesOf("first-game"), ...languagesOf("live")])(
  "%s plays a game to its end",
  async (file) => expect(await run(file)).toMatch(WON),
);

// At zsh's prompt a comment is a command, so a lone quote in it swallows the lines after.
test.each(EXAMPLES.filter((file) => file.endsWith(".sh")))(
  "%s can be pasted into zsh",
  async (file) => {
    const text = readFileSync(`site/examples/${file}`, "utf8").replaceAll(
      "http://127.0.0.1:3000",
      api.url,
    );
    const env = { PS1: "", PS2: "", GAME: (await api.newGame()).id };
    const prompt = launch(["zsh", "-fi", "+Z", "+o", "promptsp", "+o", "promptcr"], {
      cwd: folder,
      env,
      detached: true,
    });
    prompt.child.stdin.end(`${text}echo "ended with $?"\n`);
    const { stdout, stderr } = await prompt.exit;
    expect(stdout).toMatch(/ended with 0\n$/);
    expect(stderr.match(/^zsh:(?! command not found: #$).*/gm)).toBeNull();
  },
);

test.each(languagesOf("retry"))("%s gets its roll replayed", async (file) => {
  expect(await run(file)).toMatch(/Red rolled.*Idempotent-Replayed: true/is);
});

test.each([
  ["generate-types.sh", "typed-client.mts"],
  ["generate-sdk.sh", "sdk-client.mts"],
])("after %s, %s type-checks with no cast, and plays a whole game", async (generator, file) => {
  await run(generator);
  expect(await run(file)).toMatch(WON);

  const source = readFileSync(join(folder, file), "utf8");
  expect(source).not.toMatch(/\b(as|any)\b|@ts-|\w!/);
  writeFileSync(join(folder, "mistyped.mts"), source.replace(".moveCount", ".status"));
  const options = "--noEmit --strict --skipLibCheck --module preserve --target esnext --types node";
  const command = ["npx", "tsc", ...options.split(" "), file, "mistyped.mts"];
  const { stdout } = await launch(command, { cwd: folder }).exit;
  expect(stdout.match(/^\S+?(?=\(\d+,\d+\): error)/gm), stdout).toEqual(["mistyped.mts"]);
});

test("the generated client saved its picture as binary", () => {
  expect(PNG.sync.read(readFileSync(join(folder, "finished.png"))).width).toBeGreaterThan(200);
});

test.each(
  languagesOf("check-dice").flatMap((file) => [
    [file, []],
    [file, [9, 0, 40, 1, 0, 77, 3]],
  ]),
)("%s passes a true log and fails a forged one, with weights %j", async (file, weights) => {
  const rules = { diceCount: 2, sides: 7, weights, overshoot: "win" };
  const game = await api.newGame({ variant: await api.variantId({ board: {}, rules }) });
  await game.roll({ entropy: "şans 🎲" });
  const { moveCount } = await game.finish();
  await run("download-game.sh", { env: { GAME: game.id } });
  expect(await run(file)).toBe(`All ${moveCount} rolls check out.\n`);

  const moves = await game.moves();
  moves[1].faces[1] = (moves[1].faces[1] % 7) + 1;
  writeFileSync(join(folder, "moves.json"), JSON.stringify({ moves }));
  expect((await start(file).exit).stderr).toContain("Roll 2 does not follow");
});

/** A chat app's webhook that refuses its second post, and any that comes within a second of that. */
async function startChat() {
  const chat = { posts: [], agents: new Set(), times: [] };
  const server = createServer(async (request, response) => {
    const post = await json(request);
    chat.agents.add(request.headers["user-agent"]);
    if (chat.times.push(Date.now()) === 2) response.writeHead(429, { "Retry-After": "2" });
    else chat.posts.push(post);
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  atEnd(() => server.close());
  const said = () => chat.posts.map(({ text }) => text).join("\n");
  return { ...chat, said, url: `http://127.0.0.1:${server.address().port}/` };
}

test.each(languagesOf("chat-bot"))(
  "%s runs a room's game through a time-out and a restart",
  async (file) => {
    const [chat, room] = [await startChat(), await api.newRoom()];
    const VARIANT = await api.variantId({ ...QUICK_BOARD, board: { size: 20 } });
    const env = { ROOM: room.id, TOKEN: room.host, WEBHOOK: chat.url, VARIANT, TURN_SECONDS: "3" };
    let bot = start(file, { env });
    let messages = 0;
    const say = (user, text) =>
      bot.child.stdin.write(
        `${JSON.stringify({ id: `m${++messages}`, user, name: `@${user.replace("two", "प्रिया")}`, text })}\n`,
      );
    for (const user of ["one", "two", "one"]) say(user, "join");
    say("two", "start");
    await expect.poll(chat.said).toMatch(/Too slow.*Red rolled/);
    await bot.stop();

    bot = start(file, { env });
    await expect.poll(chat.said).toMatch(/Game on.*Game on/s);
    const game = api.gameAt((await room.state()).members[0].gameId, {});
    const rolled = async () => {
      for (const user of ["one", "two"]) say(user, "roll");
      return (await game.state()).status;
    };
    await expect.poll(rolled, { interval: 300 }).toBe("finished");
    await expect.poll(chat.said).toMatch(/1\. (one|प्रिया)\n2\. (one|प्रिया)/);
    await bot.stop();

    expect((await room.state()).members).toHaveLength(2);
    expect(chat.said()).toMatch(/one joined.*प्रिया joined/s);
    expect(chat.said()).not.toContain("@");
    expect([...chat.agents]).toEqual(["snakes-and-ladders-bot/1.0"]);
    expect(chat.times[1] - chat.times[0]).toBeGreaterThan(900);
    expect(chat.times[2] - chat.times[1]).toBeGreaterThan(1900);
    expect((await fetch(chat.posts.at(-1).image)).headers.get("content-type")).toBe("image/png");
  },
);

test("room.sh opens a room, fills it, deals and lists its games", async () => {
  expect(await run("room.sh")).toMatch(/"turnSeconds":30.*"text":"Red rolled.*"played":0/s);
});

test("custom-board.sh stores a board, and solves, draws and plays it", async () => {
  expect(await run("custom-board.sh")).toMatch(/"winProbability":\[(0\.\d+,?){3}\].*"active"/s);
  expect(readFileSync(join(folder, "board.png"), "latin1")).toMatch(/^.PNG/);
});

test("own-site.mts makes a page of a board's picture, article and game", async () => {
  const VARIANT = await api.variantId({ ...QUICK_BOARD, name: '<b>"Mine"' });
  await run("own-site.mts", { env: { VARIANT } });
  const page = readFileSync(join(folder, "board.html"), "utf8");
  expect(page).toMatch(/<h1>&#60;b&#62;&#34;Mine.*<h2>How to play.*<td>First/s);
  const sources = page.match(/(?<=src=")[^"]+/g);
  expect(await Promise.all(sources.map(async (url) => (await fetch(url)).status))).toEqual([
    200, 200,
  ]);
});

test("quiz.mts goes from a sheet to a marked game and its report", async () => {
  expect(await run("quiz.mts")).toMatch(
    /line 4: Draw a square.*answered wrong.*and won!.*6 × 9: 0 of \d+ right\n7 × 8: (\d+) of \1 right/s,
  );
});

test("generate-board.sh makes a board of the length that it asks for", async () => {
  expect(JSON.parse(await run("generate-board.sh")).meanRounds).toBeCloseTo(8, 0);
});

test("odds.sh fetches three sets of odds", async () => {
  expect((await run("odds.sh")).match(/(?<="method":")\w+(?=","variant")/g)).toEqual([
    "exact",
    "simulation",
    "exact",
  ]);
});

test("every example was run", () => {
  expect(EXAMPLES.filter((file) => !ran.has(file))).toEqual([]);
});

test("each text on the page about board text is the board that it claims to be", async () => {
  const page = readFileSync("site/src/content/docs/reference/board-text.md", "utf8");
  const rows = page.split("\n").filter((line) => /^\|.*`/.test(line));
  const texts = rows.map((row) =>
    row
      .split("`")
      .filter((_, part) => part % 2)
      .join("\n"),
  );
  expect(texts.length).toBeGreaterThan(0);
  for (const body of texts) {
    expect((await api.call("POST", "/v1/boards/parse", { body })).body.board, body).toMatchObject({
      ladders: [{ from: 4, to: 14 }],
      snakes: [{ from: 17, to: 7 }],
    });
  }
});

test("every curl example in the reference works, once its variables are set", async () => {
  const pages = readdirSync("dist/site/reference/operations", { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== "tags")
    .map(({ name }) => name);
  const refused = {};
  for (const slug of pages) {
    const page = readFileSync(`dist/site/reference/operations/${slug}/index.html`, "utf8");
    const command = /data-code="(curl[^"]*)"/
      .exec(page)[1]
      .replace(/&#x(\w+);/g, (_, code) => String.fromCodePoint(Number.parseInt(code, 16)))
      .replaceAll("\x7f", "\n");
    const [game, room] = [await api.newGame({ players: [{}, {}] }), await api.newRoom(2)];
    const env = {
      API: api.url,
      GAME: game.id,
      ROOM: room.id,
      CODE: room.code,
      MEMBER: room.members[0].id,
      TOKEN: command.includes("$ROOM") ? room.host : game.tokens.host,
    };
    const { stdout } = await launch(["sh", "-c", `${command} -s --max-time 2`], {
      env,
      cwd: scratchFolder(),
    }).exit;
    expect(stdout !== "" || /DELETE|-o /.test(command), command).toBe(true);
    if (stdout.includes("/reference/errors/#") && !slug.startsWith("getopenapi"))
      refused[slug] = JSON.parse(stdout).code;
  }
  // These need a game or a server in another state, as their pages say.
  expect(refused).toEqual({
    answer: "nothing-to-answer",
    getmetrics: "not-found",
    rematch: "game-active",
    takeback: "invalid-request",
    timeout: "too-soon",
  });
});
