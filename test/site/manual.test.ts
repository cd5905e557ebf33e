import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseBoard } from "../../api/board-text/parse.ts";
import { CATALOGUES } from "../../api/languages/catalogues.ts";

const { devDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const textsIn = (folder) =>
  readdirSync(folder).map((name) => readFileSync(`${folder}/${name}`, "utf8"));

test("every install line in the guides names the versions that their examples are tested with", () => {
  const text = [...textsIn("site/src/content/docs/guides"), ...textsIn("site/examples")].join("\n");
  const lines = [...text.matchAll(/npm install (.+)|npx (tsx\S*)/g)];
  const named = lines.flatMap(([, installed, run]) => (installed ?? run).split(" "));
  const tested = Object.entries(devDependencies).map((entry) => entry.join("@"));
  expect(named.length).toBeGreaterThan(5);
  expect(tested).toEqual(expect.arrayContaining(named));
});

test.each(Object.entries(CATALOGUES))(
  "the lines that an error suggests in %s are its own, and are read",
  (language, catalogue) => {
    const wordBefore = (key) => /"([^" ]+) ?: /.exec(catalogue[key])[1];
    const size = wordBefore("reason.jump-off-board.mayBeLarger");
    const text = `${size}: 140\n${wordBefore("reason.rows-without-columns")}: 14\n3 -> 122`;
    expect(parseBoard({ bytes: Buffer.from(text) }).board).toMatchObject({
      size: 140,
      columns: 14,
    });
    expect([wordBefore("reason.stray-number"), size === "size"]).toEqual([size, language === "en"]);
  },
);
