import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { scratchFolder } from "../support/scratch.ts";
import { CONNECTIONS } from "./tools.ts";

export const SECONDS = 2;

/** Answers a second. A load generator written in JavaScript would itself be the limit. */
export async function throughput(url, script = "") {
  const file = join(scratchFolder(), "load.lua");
  writeFileSync(file, script);
  const options = ["-t1", `-c${CONNECTIONS}`, `-d${SECONDS}s`, "-s", file, url];
  const { stdout } = await promisify(execFile)("wrk", options);
  if (/Non-2xx|Socket errors/.test(stdout)) throw new Error(`Some requests failed:\n${stdout}`);
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(stdout)[1]);
}

const listOf = (texts) => `{${texts.map((text) => JSON.stringify(text)).join(",")}}`;

const rollIn = ({ path, token }) =>
  `POST ${path}/rolls HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer ${token}\r\nContent-Type: application/json\r\nContent-Length: 2\r\n\r\n{}`;

export const sameRoll = (game) => `function request() return ${JSON.stringify(rollIn(game))} end`;

/** Rolls round a ring of games, and puts a new game in the place of each that is won. */
export const playing = (games, inPlay = 4 * CONNECTIONS) => `
  local rolls, ids = ${listOf(games.map(rollIn))}, ${listOf(games.map(({ id }) => id))}
  local ring, placeOf, at, used = {}, {}, 0, ${inPlay}
  for place = 1, used do ring[place], placeOf[ids[place]] = place, place end
  function request()
    at = at % #ring + 1
    return rolls[ring[at]]
  end
  function response(_, _, body)
    if not body:find('"won":true', 1, true) then return end
    local place = placeOf[body:match('"id":"(%x+)"')]
    used = used + 1
    ring[place], placeOf[ids[used]] = used, place
  end`;

/** Asks for each path once. Running out is an error, since a repeat could come from a cache. */
export const eachOnce = (paths) => `
  local paths, at = ${listOf(paths)}, 0
  function request()
    at = at + 1
    return wrk.format("GET", paths[at] or "/v1/out-of-paths")
  end`;
