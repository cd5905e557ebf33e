import fc from "fast-check";
import { afterAll } from "vitest";
import { cleanUp } from "./scratch.ts";

fc.configureGlobal({ seed: 20_240_101 });
afterAll(cleanUp);
