import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pino } from "pino";
import { readConfig } from "./config.ts";
import { PACKAGE_ROOT } from "./package-info.ts";
import { startServer } from "./server.ts";

const server = await startServer(
  readConfig({ PORT: "0", DATABASE_URL: ":memory:" }),
  pino({ level: "error" }),
);
const response = await fetch(`${server.url}/openapi.yaml`);
if (!response.ok) throw new Error("The document could not be generated.");
writeFileSync(join(PACKAGE_ROOT, "openapi.yaml"), await response.text());
await server.close();
