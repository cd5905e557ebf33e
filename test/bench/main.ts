import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { cleanUp } from "../support/scratch.ts";
import { articles } from "./articles.ts";
import { bigRooms } from "./big-rooms.ts";
import { fullRooms, lesson } from "./classroom.ts";
import { floods, watchers } from "./crowd.ts";
import { load, longGames } from "./load.ts";
import { designing, duels, houseRules, simulation, solving } from "./odds.ts";
import { parsing } from "./parsing.ts";
import { pictures } from "./pictures.ts";
import { quizzes } from "./quizzes.ts";
import { requests, scale } from "./requests.ts";
import { soak } from "./soak.ts";
import { timers, upgrade } from "./timers.ts";

const USUAL = {
  simulation,
  requests,
  scale,
  load,
  longGames,
  watchers,
  lesson,
  fullRooms,
  bigRooms,
  floods,
  timers,
  upgrade,
  pictures,
  houseRules,
  duels,
  designing,
  articles,
  quizzes,
  parsing,
  solving,
};
const PARTS = { ...USUAL, soak };
const PUBLISHED = "site/src/data/benchmark.json";

const { values, positionals } = parseArgs({
  options: { save: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.some((name) => !(name in PARTS))) {
  console.error(
    `Name any of ${Object.keys(PARTS).join(", ")}. --save rewrites their figures in ${PUBLISHED}.`,
  );
  process.exit(1);
}

const hardware = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${process.platform}, Node ${process.versions.node}`;
const round = (number) => Number(number.toPrecision(3));
console.log(hardware);
for (const name of positionals.length > 0 ? positionals : Object.keys(USUAL)) {
  const rows = [];
  for (const { value, against, ...row } of await PARTS[name]().finally(cleanUp)) {
    rows.push({
      ...row,
      value: round(value),
      ...(against && { against: round(against), ratio: round(value / against) }),
    });
    const beside = against
      ? `${round(value / against)}× ${row.baseline} (${round(against)})`
      : (row.note ?? "");
    console.log(`${row.what.padEnd(66)}${`${round(value)} ${row.unit}`.padEnd(20)}${beside}`);
  }
  if (values.save) save(name, rows);
}

function save(name, rows) {
  const measured = { ...JSON.parse(readFileSync(PUBLISHED, "utf8")), [name]: { hardware, rows } };
  const parts = Object.fromEntries(Object.keys(PARTS).map((part) => [part, measured[part]]));
  writeFileSync(PUBLISHED, `${JSON.stringify(parts, null, 2)}\n`);
}
