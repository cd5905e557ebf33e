import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { atEnd } from "./scratch.ts";

export const COMMAND = [process.execPath, resolve("dist/main.js")];

export function launch([program, ...args], { env, ...options } = {}) {
  const child = spawn(program, args, {
    env: { PATH: process.env.PATH, HOME: process.env.HOME, ...env },
    ...options,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name]?.setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  const exit = once(child, "close").then(([code, signal]) => ({ code, signal, ...output }));
  const stop = (signal = "SIGTERM") => {
    child.kill(signal);
    return exit;
  };
  atEnd(() => stop("SIGKILL"));
  return { child, output, exit, stop };
}

export const runCommand = (args, env) =>
  launch([...COMMAND, ...args], { env: { PORT: "0", ...env } }).exit;

/** The real server, as a process of its own. */
export async function spawnServer(env, { command = COMMAND, ...options } = {}) {
  const server = launch(command, { env: { PORT: "0", RATE_LIMIT: "0", ...env }, ...options });
  const url = await new Promise((found, fail) => {
    server.child.stderr.on("data", () => {
      const address = /running at (\S+)\n/.exec(server.output.stderr)?.[1];
      if (address) found(address);
    });
    server.exit.then(({ stderr }) => fail(new Error(`The server did not start: ${stderr}`)), fail);
  });
  return { ...server, url };
}

/** For a program that cannot pick a port itself. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
