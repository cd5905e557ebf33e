import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import fc from "fast-check";
import { expect, test } from "vitest";
import { articleOf } from "../../api/article/article.ts";
import { play, startingFrom } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { everyThrow, throwOf } from "../../api/engine/throws.ts";
import { wordsIn } from "../../api/languages/catalogues.ts";
import { LANGUAGES } from "../../api/languages/languages.ts";
import { variantOf } from "../../api/services/variants/variants.ts";
import { openStore } from "../../db/open.ts";
import { startApi } from "../support/api.ts";
import { OVER_BUDGET } from "../support/hard-variants.ts";
import { solvedSetups } from "../support/setups.ts";

const api = await startApi();
const textOf = ({ sections }) => sections.flatMap(({ paragraphs }) => paragraphs).join("\n");
const articleFor = async (draft, query = "") =>
  api.read(`/v1/variants/${await api.variantId(draft)}/article${query}`);

test("the default board's article has its known figures", async () => {
  const text = textOf(await articleFor("yilan-merdiven"));
  for (const words of [
    "From 97, a roll of 5 counts 98, 99, 100, 99, 98.",
    "longest climb is 28 squares, from 17 to 45",
    "worst slide is 29 squares, from 48 to 19",
    "about 40 turns",
    "within 34 turns",
    "within 16, and one time in ten it takes over 71",
    "wins 50.8%",
    "exact",
  ])
    expect(text).toContain(words);
});

test("what a board lacks is not spoken of", async () => {
  const text = textOf(await articleFor({ board: { size: 20 }, rules: {} }));
  expect(text.replace("no ladders and no snakes", "")).not.toMatch(/snake|ladder|again|back to/i);
});

test("with captures, it says which figures are simulated", async () => {
  const article = await articleFor({ board: { size: 20 }, rules: { capture: "restart" } });
  expect(textOf(article)).toContain("shares for 4 players come from simulated games");
});

test("a board whose odds are over the budget still has its article", async () => {
  const variant = variantOf(OVER_BUDGET);
  const store = await openStore(api.database, ".", { migrate: false });
  await store.saveVariant(variant, Date.now());
  await store.close();
  const { sections } = await articleFor(variant.id);
  expect(sections[2]).toMatchObject({ paragraphs: [expect.stringContaining("missing")] });
  expect(sections[1].table.rows.length).toBeGreaterThan(0);
});

test.each(LANGUAGES.map(({ code }) => code))("in %s, the Markdown is only text", async (lang) => {
  const name = "<b>*A*</b> [b](c) `d` &amp; _e_ #";
  const squares = [{ square: 2, text: "![x](y) | ~~z~~ \\* <script>" }];
  const id = await api.variantId({ name, board: { size: 9, squares }, rules: {} });
  const article = await articleFor(id, `?lang=${lang}`);
  const markdown = await api.read(`/v1/variants/${id}/article.md?lang=${lang}`);
  const { code } = await (await createMarkdownProcessor({ smartypants: false })).render(markdown);
  const blocks = [...code.matchAll(/<(h1|p)\b[^>]*>(.*?)<\/\1>/g)].map(([, , inner]) =>
    inner.replace(/&#x(\w+);/g, (_, hex) => String.fromCodePoint(Number.parseInt(hex, 16))),
  );
  expect(blocks).toEqual([name, ...textOf(article).split("\n")]);
  expect(code).not.toMatch(/<(b|em|a|img|code|del|script|ol|ul)\b/);
});

const numberIn = (text) => Number({ one: 1, "the start": 0 }[text] ?? text.replace(/[,%<>]/g, ""));
const FIGURE = "(one|the start|[<>]?[\\d,.]*\\d)";

/** The numbers of each sentence that fits the pattern, in which `#` is a number. */
const figuresIn = (text, pattern) =>
  [...text.matchAll(new RegExp(pattern.replaceAll("#", FIGURE), "g"))].map(([, ...found]) =>
    found.map(numberIn),
  );

test("every figure is the odds', and every example is the engine's", () => {
  const seen = new Set();
  const check = ({ setup, exact: { solo, races } }) => {
    const variant = { id: "", name: "", description: "", ...setup };
    const figures = { solo, ofTwo: races[1], ofFour: races[3] };
    const text = textOf(articleOf(wordsIn(), variant, figures));
    const { size, ladders, snakes } = setup.board;
    const moveOf = (from, total) => {
      const faces = everyThrow(setup.rules).find((f) => throwOf(setup.rules, f).total === total);
      return play(courseOf(setup), startingFrom([from]), faces).move;
    };
    const isAbout = (said, value) => Math.abs(said / value - 1) < (value < 1 ? 0.34 : 0.051);
    const isShare = (said, chance, within = 0.1) => Math.abs(said - 100 * chance) <= within;
    const longest = (spans) => Math.max(...spans.map(({ from, to }) => Math.abs(from - to)));
    const within = (turns) => solo.distribution.slice(0, turns + 1).reduce((a, b) => a + b);
    const claims = {
      "has # squares": (said) => said === size,
      "It has # ladder": (said) => said === ladders.length,
      "(?:It has|ladders? and) # snakes?[.,](?! on)": (said) => said === snakes.length,
      "(?:longest climb is|ladder climbs) #": (said) => said === longest(ladders),
      "(?:worst slide is|snake drops) #": (said) => said === longest(snakes),
      "in about #": (said) => isAbout(said, solo.turns.mean),
      "(?:home within|always finishes in) #": (said) => said === solo.turns.median,
      "within # turns? is #": (turns, said) => isShare(said, within(turns), 1),
      "finishes within #": (said) => said === solo.turns.p10,
      "takes? over #": (said) => said === solo.turns.p90,
      "meets # ladder": (said) => isAbout(said, solo.meanLadders),
      "# snakes?, on average": (said) => isAbout(said, solo.meanSnakes),
      "no snake at all is #": (said) => isShare(said, solo.snakeFree),
      "starts wins #": (said) => isShare(said, races[1].winProbability[0]),
      "first wins #%, and the last #": (first, last) =>
        isShare(first, races[3].winProbability[0]) && isShare(last, races[3].winProbability[3]),
      "From #, a roll of # lands on #, and the \\w+ goes \\w+ to #": (from, total, landing, to) =>
        moveOf(from, total).path.at(-1) === landing && moveOf(from, total).to === to,
      "From #, a roll of # counts": (from, total) =>
        text.includes(`counts ${moveOf(from, total).path.join(", ")}.`),
      "From #, a roll of # is too big": (from, total) => moveOf(from, total).outcome === "blocked",
      "From #, a roll of # wins": (from, total) => moveOf(from, total).won,
      "on # from #: it is #": (landing, from, total) => moveOf(from, total).path.at(-1) === landing,
      "on #: # − # = #": (from, high, low, length) =>
        high - low === length &&
        [...ladders, ...snakes].some((jump) => jump.from === from && longest([jump]) === length),
    };
    for (const [pattern, holds] of Object.entries(claims)) {
      for (const said of figuresIn(text, pattern)) {
        seen.add(pattern);
        expect(holds(...said), `${pattern}: ${said}\n${text}`).toBe(true);
      }
    }
    return Object.keys(claims).length;
  };
  let patterns = 0;
  fc.assert(
    fc.property(solvedSetups, (solved) => {
      patterns = check(solved);
    }),
    { numRuns: 150 },
  );
  expect(seen.size).toBe(patterns);
});
