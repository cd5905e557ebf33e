import { defineConfig } from "vitest/config";

const SLOW_MACHINE_MS = 120_000;

const project = (name: string, include: string[], exclude: string[] = []) => ({
  test: {
    name,
    include,
    exclude,
    setupFiles: ["test/support/setup.ts"],
    testTimeout: SLOW_MACHINE_MS,
    hookTimeout: SLOW_MACHINE_MS,
    expect: { poll: { timeout: 20_000 } },
  },
});

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      project("core", ["test/**/*.test.ts"], ["test/{browser,postgres,release}/**"]),
      project("release", ["test/release/*.test.ts"]),
      project("browser", ["test/browser/*.test.ts"]),
      project("postgres", ["test/postgres/*.test.ts"]),
    ],
  },
});
