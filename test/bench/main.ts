import { writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { parseArgs } from "node:util";
import { cleanUp } from "../support/scratch.ts";
import { load } from "./load.ts";
import { simulation, solving } from "./odds.ts";
import { requests, scale } from "./requests.ts";

const PARTS = { simulation, requests, scale, load, solving };
const PUBLISHED = "site/src/data/benchmark.json";

const { values, positionals } = parseArgs({
  options: { save: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.some((name) => !(name in PARTS)) || (values.save && positionals.length > 0)) {
  console.error(
    `Name any of ${Object.keys(PARTS).join(", ")}; or none, with --save to rewrite ${PUBLISHED}.`,
  );
  process.exit(1);
}

const hardware = `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${process.platform}, Node ${process.versions.node}`;
const round = (number) => Number(number.toPrecision(3));
const rows = [];
console.log(hardware);
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  for (const { value, against, ...row } of await PARTS[name]().finally(cleanUp)) {
    rows.push({
      ...row,
      value: round(value),
      ...(against && { against: round(against), ratio: round(value / against) }),
    });
    const beside = against
      ? `${round(value / against)}× ${row.baseline} (${round(against)})`
      : (row.note ?? "");
    console.log(`${row.what.padEnd(52)}${`${round(value)} ${row.unit}`.padEnd(20)}${beside}`);
  }
}
if (values.save) writeFileSync(PUBLISHED, `${JSON.stringify({ hardware, rows }, null, 2)}\n`);
