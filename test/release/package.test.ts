import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { clientOf } from "../support/client.ts";
import { launch, spawnServer } from "../support/process.ts";
import { scratchFolder } from "../support/scratch.ts";

const { name, version, files, bin, dependencies } = JSON.parse(
  readFileSync("package.json", "utf8"),
);

/** The packed files, beside the runtime dependencies and nothing else. */
function install() {
  const [source, project] = [scratchFolder(), scratchFolder()];
  // Packing a copy with no scripts keeps `prepare` from rebuilding what other tests are serving.
  for (const path of ["dist", "db", "openapi.yaml"])
    cpSync(path, join(source, path), { recursive: true });
  writeFileSync(
    join(source, "package.json"),
    JSON.stringify({ name, version, files, type: "module" }),
  );
  execFileSync("npm", ["pack", "--silent"], { cwd: source });
  execFileSync("tar", ["-xzf", join(source, `${name}-${version}.tgz`)], { cwd: project });
  for (const dependency of Object.keys(dependencies)) {
    const link = join(project, "node_modules", dependency);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve("node_modules", dependency), link);
  }
  return join(project, "package", bin[name]);
}

test("the packed command serves the API and the site from any folder", async () => {
  const command = [process.execPath, install()];
  const cwd = scratchFolder();
  expect((await launch([...command, "--version"], { cwd }).exit).stdout).toBe(`${version}\n`);

  const server = await spawnServer({}, { command, cwd });
  const api = clientOf(server.url);
  const game = await api.newGame();
  expect((await game.finish()).status).toBe("finished");
  expect((await api.call("GET", `${game.path}/board.png`)).status).toBe(200);
  expect(await (await fetch(`${server.url}/rules/`)).text()).toContain("How to play");
  expect(await server.stop()).toMatchObject({ code: 0 });
  expect(readdirSync(join(cwd, "data"))).toEqual(["games.sqlite"]);
});
