import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const PURE = [
  "api/engine/",
  "api/odds/",
  "api/drawing/",
  "api/board-text/",
  "api/generator/",
  "api/article/",
  "api/quiz/",
  "api/problems.ts",
  "api/faults.ts",
];

const HELPERS = ["api/languages/", "api/load/", "api/csv.ts"];

const FOR_ADAPTERS = [
  "db/store.ts",
  "db/watchers.ts",
  "db/changes.ts",
  "db/conditions.ts",
  "db/reads.ts",
  "db/format.ts",
  "db/upgrade.ts",
  "api/load/limits.ts",
  "api/engine/",
  "api/problems.ts",
  "api/faults.ts",
];

/** What each part may import besides itself. The first match applies. */
const MAY_IMPORT = {
  "api/problems.ts": ["api/faults.ts"],
  "api/faults.ts": [],
  "api/engine/": ["api/problems.ts", "api/faults.ts"],
  "api/dice/": [],
  "api/odds/": ["api/engine/", "api/problems.ts", "api/faults.ts"],
  "api/languages/": ["api/engine/", "api/problems.ts", "api/faults.ts"],
  "api/drawing/": ["api/engine/", "api/languages/"],
  "api/board-text/": ["api/engine/", "api/problems.ts", "api/faults.ts"],
  "api/generator/": [
    "api/engine/",
    "api/odds/",
    "api/drawing/",
    "api/problems.ts",
    "api/faults.ts",
  ],
  "api/article/": ["api/engine/", "api/languages/", "api/odds/figures.ts"],
  "api/quiz/": ["api/engine/", "api/board-text/", "api/problems.ts"],
  "api/csv.ts": ["api/languages/"],
  "api/pictures/": ["api/drawing/"],
  "api/load/": ["api/problems.ts", "db/store.ts"],
  "api/work/": [...PURE, ...HELPERS, "api/pictures/", "api/services/odds/tables.ts"],
  "api/services/": [
    ...PURE,
    ...HELPERS,
    "api/work/",
    "api/pictures/",
    "api/dice/",
    "db/store.ts",
    "db/upgrade.ts",
  ],
  "api/http/document/samples.ts": ["api/", "db/store.ts"],
  "api/http/": [
    "api/services/",
    "api/article/section.ts",
    "api/engine/",
    "api/problems.ts",
    "api/faults.ts",
    ...HELPERS,
  ],
  "api/": ["db/"],
  "db/store.ts": ["api/engine/"],
  "db/upgrade.ts": ["db/store.ts", "api/engine/"],
  "db/sqlite/": FOR_ADAPTERS,
  "db/postgres/": FOR_ADAPTERS,
  "db/": ["api/engine/", "api/problems.ts", "api/faults.ts"],
  "site/src/pages/reference/errors.astro": ["site/src/", "api/problems.ts", "api/faults.ts"],
  "site/src/components/Limits.astro": ["api/load/limits.ts"],
  "site/src/components/Settings.astro": ["api/config.ts"],
  "site/src/reference/document.ts": ["site/src/", "openapi.yaml"],
  "site/src/": ["api/drawing/", "api/languages/", "api/engine/"],
  "site/": [],
};

function forbiddenImports(file, source) {
  const part = Object.keys(MAY_IMPORT).find((prefix) => file.startsWith(prefix));
  const names = [
    ...source.matchAll(/(?:^(?:import|export|\})[^"\n]*from |^import |import\()"([^"]+)"/gm),
  ].map((match) => match[1]);
  return names.filter((name) => {
    const mayUsePackages =
      !PURE.includes(part) || ["api/board-text/", "api/quiz/"].includes(part) || name === "watr";
    if (!name.startsWith(".")) return !mayUsePackages;
    const target = posix.join(posix.dirname(file), name);
    return ![part, ...MAY_IMPORT[part]].some((prefix) => target.startsWith(prefix));
  });
}

const sourceFiles = () =>
  ["api", "db", "site"]
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map(
        (name) => `${folder}/${name.replaceAll("\\", "/")}`,
      ),
    )
    .filter((file) => /[^/]\.(tsx?|astro)$/.test(file) && !/\/(\.astro|node_modules)\//.test(file));

test("imports run one way, and the pure parts use no package but the readers of formats and an assembler", () => {
  const files = sourceFiles();
  expect(files).toContain("api/engine/step.ts");
  expect(
    files.flatMap((file) =>
      forbiddenImports(file, readFileSync(file, "utf8")).map((name) => `${file} imports ${name}`),
    ),
  ).toEqual([]);
});

test("no sentence is written at a throw", () => {
  const wording = sourceFiles().filter(
    (file) =>
      /^(api|db)\//.test(file) && /new Problem\(|\bdetail: ["'`]/.test(readFileSync(file, "utf8")),
  );
  // A thread's problem is made again on this side of it.
  expect(wording).toEqual(["api/problems.ts", "api/work/threads.ts"]);
});

test("the check catches an import that runs the wrong way", () => {
  expect(
    forbiddenImports(
      "api/engine/a.ts",
      'import {\n  b,\n} from "../http/b.ts";\nimport "node:fs";',
    ),
  ).toEqual(["../http/b.ts", "node:fs"]);
});
