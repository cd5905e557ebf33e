import { startApi } from "../support/api.ts";
import { fuzzSuite } from "../support/fuzz.ts";

fuzzSuite(await startApi({ METRICS: "true", SIMULATION_MAX_ROLLS: "1000000" }));
