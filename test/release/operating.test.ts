import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { clientOf, codeOf } from "../support/client.ts";
import { COMMAND, launch, spawnServer } from "../support/process.ts";
import { scratchDatabase, scratchFolder } from "../support/scratch.ts";

const manual = readFileSync("site/src/content/docs/server/self-hosting.mdx", "utf8");

test("SIGTERM to npm start stops the server", async () => {
  const server = await spawnServer(
    { DATABASE_URL: scratchDatabase() },
    { command: ["npm", "start"] },
  );
  expect((await server.stop()).stdout).toContain('"msg":"stopping"');
  await expect(fetch(server.url)).rejects.toThrow();
});

test("npm start passes its options on", () => {
  const { stderr } = spawnSync("npm", ["start", "--", "--port", "nine"], { encoding: "utf8" });
  expect(stderr).toContain('PORT must be a whole number from 0 to 65535, not "nine"');
});

test("systemd accepts the manual's unit", () => {
  const unit = join(scratchFolder(), "snakes-and-ladders.service");
  writeFileSync(unit, /```ini.*?\n(.*?)```/s.exec(manual)[1]);
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", unit], { encoding: "utf8" });
  expect([status, stderr]).toEqual([0, expect.not.stringContaining("snakes-and-ladders")]);
});

/** Only root can act as another user. That user may read this checkout, but write only what it owns. */
const isRoot = process.getuid() === 0;
const SERVICE_USER = isRoot ? "nobody" : userInfo().username;
const AS_SERVICE = isRoot
  ? [
      "setpriv",
      "--reuid=nobody",
      "--regid=nogroup",
      "--clear-groups",
      "--securebits=+no_setuid_fixup",
      "--inh-caps=+dac_read_search",
      "--ambient-caps=+dac_read_search",
    ]
  : [];

/** The test starts and stops the server itself, as systemd would. */
const STAND_INS = {
  sudo: `if [ "$1" = -u ]; then shift 2; exec ${AS_SERVICE.join(" ")} "$@"; fi; exec "$@"`,
  systemctl: "",
  "snakes-and-ladders": `exec ${COMMAND.map((part) => `'${part}'`).join(" ")} "$@"`,
};

test("the manual's backup and restore work for the service's user, and again after a crash", async () => {
  const state = scratchFolder();
  const bin = scratchFolder();
  chmodSync(bin, 0o755);
  spawnSync("chown", [SERVICE_USER, state]);
  for (const [name, script] of Object.entries(STAND_INS))
    writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

  const section = manual.slice(manual.indexOf("## Back up and restore"));
  const [backUp, restore] = [...section.matchAll(/```sh\n(.*?)```/gs)].map(([, steps]) =>
    steps.replace("/var/lib/snakes-and-ladders", state).replace("-o snakes", `-o ${SERVICE_USER}`),
  );
  const variables = backUp.match(/^\w+=.*\n/gm).join("");
  async function follow(steps) {
    const env = { PATH: `${bin}:${process.env.PATH}` };
    const { code, stdout, stderr } = await launch(["sh", "-ec", steps], { env }).exit;
    expect(code, stderr).toBe(0);
    return stdout;
  }
  const start = () =>
    spawnServer(
      { DATABASE_URL: join(state, "games.sqlite") },
      { command: [...AS_SERVICE, ...COMMAND] },
    );

  let server = await start();
  const kept = await clientOf(server.url).newGame();
  expect(await follow(backUp)).toContain("Checked 1 game: all sound.");
  for (const signal of ["SIGTERM", "SIGKILL"]) {
    const later = await clientOf(server.url).newGame();
    await server.stop(signal);
    await follow(variables + restore);
    server = await start();
    const api = clientOf(server.url);
    expect(codeOf(await api.call("GET", later.path))).toBe("not-found");
    expect((await api.gameAt(kept.id, kept.tokens).roll({ expectedMoveCount: 0 })).status).toBe(
      201,
    );
  }
  const files = readdirSync(state).filter((name) => !name.startsWith("replaced-"));
  const owners = files.map((name) => statSync(join(state, name)).uid);
  expect(new Set(owners)).toEqual(new Set([statSync(state).uid]));
});
