import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { clientOf } from "../support/client.ts";
import { launch, spawnServer } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const { name, version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const INSTALL_MS = 900_000;

/** A fresh checkout, so that `prepare` rebuilds nothing that other tests are serving. */
function checkout() {
  const folder = scratchFolder();
  const made = /^(\.git|node_modules|dist|\.astro|generated)$/;
  cpSync(".", folder, {
    recursive: true,
    filter: (path) => !made.test(basename(path)) && path !== "data",
  });
  return folder;
}

/** Offers SQLite's binary as its makers' download would, so that no install has to compile it. */
function prebuilds() {
  const folder = scratchFolder();
  const { platform, arch, versions } = process;
  const file = `better-sqlite3-v${dependencies["better-sqlite3"]}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  const binary = ["-C", "node_modules/better-sqlite3", "build/Release/better_sqlite3.node"];
  execFileSync("tar", ["-czf", join(folder, file), ...binary]);
  return folder;
}

const env = {
  ...process.env,
  ...Object.fromEntries(["DEV", "PROD", "MODE", "SSR"].map((vitests) => [vitests, undefined])),
  NODE_ENV: "production",
  npm_config_better_sqlite3_local_prebuilds: prebuilds(),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
};

async function run(cwd, ...command) {
  const { code, stderr } = await launch(command, { cwd, env }).exit;
  expect(code, stderr).toBe(0);
}

async function expectToServe(program) {
  const cwd = scratchFolder();
  expect((await launch([program, "--version"], { cwd }).exit).stdout).toBe(`${version}\n`);

  const server = await spawnServer({}, { command: [program], cwd });
  const api = clientOf(server.url);
  const game = await api.newGame();
  expect((await game.finish()).status).toBe("finished");
  expect((await api.call("GET", `${game.path}/board.png`)).status).toBe(200);
  expect((await api.call("POST", "/v1/boards/parse", { body: "{3: 22}" })).status).toBe(200);
  expect(await (await fetch(`${server.url}/rules/`)).text()).toContain("How to play");
  expect((await api.call("POST", "/v1/quizzes/parse", { body: "7 × 8,56" })).status).toBe(200);
  expect((await fetch(`${server.url}/quiz/`)).status).toBe(200);
  expect(await server.stop()).toMatchObject({ code: 0 });
  expect(readdirSync(join(cwd, "data"))).toEqual(["games.sqlite"]);
}

test("installed from its tarball, it serves from any folder", { timeout: INSTALL_MS }, async () => {
  const [source, prefix] = [checkout(), scratchFolder()];
  cpSync("dist", join(source, "dist"), { recursive: true });
  await run(source, "npm", "pkg", "delete", "scripts.prepare");
  await run(source, "npm", "pack");
  await run(source, "npm", "install", "--global", "--prefix", prefix, `./${name}-${version}.tgz`);
  await expectToServe(join(prefix, "bin", name));
});

test("installed from its git URL, it serves from any folder", { timeout: INSTALL_MS }, async () => {
  const [source, project] = [checkout(), scratchFolder()];
  const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com"];
  for (const step of [["init"], ["add", "."], ["commit", "-m", "All"]])
    await run(source, ...git, ...step);
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", "install", `git+file://${source}`);
  await expectToServe(join(project, "node_modules", ".bin", name));
});
