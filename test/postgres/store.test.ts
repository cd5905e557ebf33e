import { startApi } from "../support/api.ts";
import { fuzzSuite } from "../support/fuzz.ts";
import { startPostgres } from "../support/postgres.ts";
import { storeContract } from "../support/store-contract.ts";

const { emptyDatabase } = startPostgres();

storeContract(emptyDatabase);
fuzzSuite(
  await startApi({
    DATABASE_URL: await emptyDatabase(),
    METRICS: "true",
    SIMULATION_MAX_ROLLS: "1000000",
  }),
);
