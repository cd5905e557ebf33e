import { fuzzSuite } from "../contracts/fuzz.ts";
import { startApi } from "../support/api.ts";

fuzzSuite(await startApi({ METRICS: "true", SIMULATION_MAX_ROLLS: "1000000" }));
