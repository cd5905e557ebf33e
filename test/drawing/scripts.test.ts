import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { boardSvg } from "../../api/drawing/board-svg.ts";
import { widthOf, wrapped } from "../../api/drawing/text.ts";
import { completeBoard } from "../../api/engine/board.ts";
import { CATALOGUES } from "../../api/languages/catalogues.ts";
import { createWords } from "../../api/languages/words.ts";
import { fontsIn } from "../../api/pictures/fonts.ts";
import { rasterize } from "../../api/pictures/rasterize.ts";
import { EM, shape } from "../../api/pictures/shaping.ts";
import { scratchFolder } from "../support/scratch.ts";

const BOX = 0;
const idsOf = (text, fonts) => shape(text, fonts).glyphs.map(({ id }) => id);
/** Each shaped alone, and then set down from left to right. */
const inOrder = (...pieces) => pieces.flatMap((piece) => idsOf(piece));

const gameSvg = (name, messages = {}) =>
  boardSvg(
    {
      board: completeBoard({ size: 9 }),
      title: "",
      positions: [3],
      legend: {
        players: [{ name, place: null }],
        lastMove: { seat: 0, faces: [3], from: 0, path: [], jumps: [], to: 3, takesBack: null },
      },
    },
    createWords("en", { ...CATALOGUES.en, ...messages }),
  );

test("six scripts and emoji share a line, with no boxes", () => {
  expect(idsOf("Çağrı Ζωή Жанна ليلى נועה प्रिया 🐍🎲 ❤️")).not.toContain(BOX);
  expect(idsOf("蛇")).toEqual([BOX]);
});

test("right-to-left words run backwards, and the numbers among them do not", () => {
  expect(idsOf("a אב 12 גד b")).toEqual(inOrder(..."a דג 12 בא b"));
  expect(idsOf("🐍 אב (ג)")).toEqual(inOrder(..."(ג) בא 🐍"));
  expect(idsOf("אב 🐍🎲 ג")).toEqual(inOrder(..."ג 🎲🐍 בא"));
});

test("letters join as their script asks, whatever stands beside them", () => {
  expect(idsOf("אב بيت")).toEqual(inOrder(..."\ufe96\ufef4\ufe91 בא"));
  // The vowel is typed after its consonant, and written before it.
  expect(idsOf("aकि").at(-1)).toBe(idsOf("क")[0]);
  for (const joined of ["क्ष", "👨‍👩‍👧", "🇮🇳", "👍🏽", "1️⃣"]) expect(idsOf(joined)).toHaveLength(1);
});

test.each(["प्रिया", "कि", "औ", "स्त्री", "स्वास्थ्य", "ख्ख्खा", "शुरू", "फेंका", "१२।", "🐍", "1️⃣"])(
  "%s is given the room that it takes, and not much more",
  (text) => {
    const share = shape(text).width / EM / widthOf(text);
    expect(share).toBeLessThanOrEqual(1);
    expect(share).toBeGreaterThan(0.6);
  },
);

test("a syllable that is wider than its square is cut short", () => {
  const { isCut } = wrapped(`${"ख्".repeat(30)}ख🐍`, { width: 92, height: 62 });
  expect(isCut).toBe(true);
});

test("names that would be the same row of boxes give different pictures", async () => {
  const pixelsOf = async (name) => Buffer.from((await rasterize(gameSvg(name))).pixels);
  expect((await pixelsOf("कमल")).equals(await pixelsOf("नयन"))).toBe(false);
  expect((await pixelsOf("🐍")).equals(await pixelsOf("🎲"))).toBe(false);
});

test("the dice stand clear of a long word for rolled", () => {
  const verb = "hat gewürfelt";
  const [, diceStart] = /<rect x="(\d+)" y="-28"/.exec(gameSvg("", { "picture.rolled": verb }));
  expect(Number(diceStart)).toBeGreaterThan(38 + (32 * shape(verb).width) / EM);
});

test("an operator's font draws what ours lack, and nothing else", async () => {
  const folder = scratchFolder();
  copyFileSync("node_modules/dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf", join(folder, "a.TTF"));
  expect(idsOf("𝔄")).toEqual([BOX]);
  const fonts = await fontsIn(folder);
  expect(idsOf("𝔄", fonts)).not.toContain(BOX);
  expect(shape("Ada", fonts)).toEqual(shape("Ada"));
  copyFileSync("package.json", join(folder, "0-broken.ttf"));
  await expect(fontsIn(folder)).rejects.toThrow(/0-broken.ttf", which cannot be read as a font/);
});
