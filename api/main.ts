#!/usr/bin/env node
import { parseArgs } from "node:util";
import { readConfig, SETTINGS } from "./config.ts";
import { VERSION } from "./package-info.ts";

const HELP = `Usage: snakes-and-ladders [command]

Commands:
  serve         Serve the API and the site (the default)
  backup FILE   Copy the SQLite database to a new file; safe while serving
  copy URL      Copy the SQLite database into an empty PostgreSQL one
  delete ID     Delete a room, a game, a custom variant or a quiz; safe while serving
  verify        Replay every stored game and check its dice

Options:
  --host ADDRESS  Listen there, whatever HOST says; 0.0.0.0 lets other devices in
  --port NUMBER   Listen on that port, whatever PORT says
  --with-games    With delete, also delete the games on a custom variant or a quiz
  -h, --help      Show this help
  -v, --version   Show the version

Settings, from the environment:
${Object.entries(SETTINGS)
  .map(
    ([name, { meaning, fallback }]) =>
      `  ${name.padEnd(22)}${meaning} (default: ${fallback ?? "unset"})`,
  )
  .join("\n")}`;

const OPTIONS = {
  host: { type: "string" },
  port: { type: "string" },
  "with-games": { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

async function run(): Promise<void> {
  const { values, positionals } = parseArgs({
    options: OPTIONS,
    allowPositionals: true,
    strict: false,
  });
  const unknown = Object.keys(values).find((name) => !Object.hasOwn(OPTIONS, name));
  if (unknown)
    throw new Error(
      `There is no option "${unknown}". Settings come from the environment: see --help.`,
    );
  if (values.help) return console.log(HELP);
  if (values.version) return console.log(VERSION);

  const [command = "serve", target, ...extra] = positionals;
  const { host = process.env.HOST, port = process.env.PORT } = values;
  if (typeof host === "boolean" || typeof port === "boolean")
    throw new Error("--host and --port each need a value, as in: --host 0.0.0.0 --port 3000");
  const config = readConfig({ ...process.env, HOST: host, PORT: port });
  if (command === "serve" && !target) return (await import("./cli/serve.ts")).serve(config);
  if (command === "verify" && !target) return (await import("./cli/verify.ts")).verify(config);
  if (command === "backup" && target && extra.length === 0)
    return (await import("./cli/backup.ts")).backup(config, target);
  if (command === "copy" && target && extra.length === 0)
    return (await import("./cli/copy.ts")).copy(config, target);
  if (command === "delete" && target && extra.length === 0)
    return (await import("./cli/delete.ts")).deleteById(
      config,
      target,
      values["with-games"] === true,
    );
  // The rest may be a URL with a password.
  const asked = positionals.map((word) => word.replace(/:\/\/.*/s, "://…")).join(" ");
  throw new Error(
    `Cannot run "${asked}". The commands are: serve, backup FILE, copy URL, delete ID, verify.`,
  );
}

run().catch((error: Error) => {
  console.error(`snakes-and-ladders: ${error.message}`);
  process.exitCode = 1;
});
