import { readFileSync } from "node:fs";
import { formatsSuite } from "../contracts/formats.ts";
import { fuzzSuite } from "../contracts/fuzz.ts";
import { storeContract } from "../contracts/store.ts";
import { startApi } from "../support/api.ts";
import { startPostgres } from "../support/postgres.ts";

const { emptyDatabase, query } = startPostgres();

storeContract(emptyDatabase);
formatsSuite(
  ["format-1-postgres", "format-2-postgres", "format-3-postgres", "format-4-postgres"],
  async (name, sql) => {
    const url = await emptyDatabase();
    await query(url, readFileSync(`test/fixtures/${name}.sql`, "utf8"));
    if (sql) await query(url, sql);
    return url;
  },
);
fuzzSuite(
  await startApi({
    DATABASE_URL: await emptyDatabase(),
    METRICS: "true",
    SIMULATION_MAX_ROLLS: "1000000",
  }),
);
