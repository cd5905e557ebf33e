import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { spawnServer } from "../support/process.ts";
import { scratchDatabase, scratchFolder } from "../support/scratch.ts";

test("SIGTERM to npm start stops the server", async () => {
  const server = await spawnServer(
    { DATABASE_URL: scratchDatabase() },
    { command: ["npm", "start"] },
  );
  expect((await server.stop()).stdout).toContain('"msg":"stopping"');
  await expect(fetch(server.url)).rejects.toThrow();
});

test("systemd accepts the manual's unit", () => {
  const manual = readFileSync("site/src/content/docs/server/self-hosting.mdx", "utf8");
  const unit = join(scratchFolder(), "snakes-and-ladders.service");
  writeFileSync(unit, /```ini.*?\n(.*?)```/s.exec(manual)[1]);
  const { status, stderr } = spawnSync("systemd-analyze", ["verify", unit], { encoding: "utf8" });
  expect([status, stderr]).toEqual([0, expect.not.stringContaining("snakes-and-ladders")]);
});
