import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const SLOW_MACHINE_MS = 120_000;
const LONGEST_FILES = /\/(package|pages|static-host|allowance|rooms|friends|examples)\.test\.ts$/;

/** A long file that began last would run alone, with a core idle. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) => (LONGEST_FILES.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude,
    // Loading the server afresh for every file is slow. Only those that mock or fill a module need it.
    isolate: name === "modules",
    setupFiles: ["test/support/setup.ts"],
    testTimeout: SLOW_MACHINE_MS,
    hookTimeout: SLOW_MACHINE_MS,
    expect: { poll: { timeout: 20_000 } },
  },
});

export default defineConfig({
  test: {
    // On two cores, a third file has work to do while another waits.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    projects: [
      project("core", ["test/**/*.test.ts"], ["test/{browser,postgres,release,services,site}/**"]),
      project("modules", ["test/{services,site}/*.test.ts"]),
      project("release", ["test/release/*.test.ts"]),
      project("browser", ["test/browser/*.test.ts"]),
      project("postgres", ["test/postgres/*.test.ts"]),
    ],
  },
});
