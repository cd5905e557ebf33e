import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoard } from "../../api/board-text/parse.ts";
import { completeBoard } from "../../api/engine/board.ts";
import { wordsIn } from "../../api/languages/catalogues.ts";
import { LANGUAGES } from "../../api/languages/languages.ts";

const ENCODERS = {
  "utf-8": (text) => Buffer.from(text),
  "utf-8 with a mark": (text) => Buffer.from(`\ufeff${text}`),
  "utf-16le": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "utf-16be": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "windows-1252": createSinglebyteEncoder("windows-1252"),
  "windows-1254": createSinglebyteEncoder("windows-1254"),
};
const parse = (text, encoding = "utf-8") => parseBoard({ bytes: ENCODERS[encoding](text) });
const textsOf = ({ board }) => Object.fromEntries(board.squares.map((s) => [s.square, s.text]));
const jumpsOf = ({ read }) =>
  read.map(({ from, to, sure }) => `${from}>${to}${sure ? "" : "?"}`).join(" ");

/** Twelve squares, with a row for each. */
function sheet(headings, texts, delimiter = ",") {
  const jumps = { 2: [9, ""], 5: [11, ""], 10: ["", 3] };
  const rows = Array.from({ length: 12 }, (_, index) => [
    index + 1,
    ...(jumps[index + 1] ?? ["", ""]),
    texts[index + 1] ?? "",
  ]);
  return stringify([headings.split(","), ...rows], { delimiter, record_delimiter: "\r\n" });
}
const ENGLISH = "Square,Ladder to,Snake to,Question";

test.each([
  ["windows-1252", ENGLISH, { 1: "6 × 7 = ?", 4: "What’s ½ of £10?", 8: "Où est le café ?" }],
  ["windows-1254", "Kare,Merdiven,Yılan,Soru", { 1: "Işık hızı kaçtır?", 7: "Hangi dağ?" }],
  ["utf-8", ENGLISH, { 4: "Which is bigger, 12 or 21?", 6: "Red, green or blue?" }],
  ["utf-8", ENGLISH, { 4: "Ask a 👩‍🚀", 8: "❤️ or 🏳️‍🌈?", 9: "क्‍ष या क्‌ष", 11: "２，３" }],
  ["utf-8", ENGLISH, { 1: "snake", 2: "Total", 3: "6 /* 2", 4: "# of legs", 6: '"Hi" ~~x~~' }],
  ["utf-8", "Square,Ladder,Snake,Maths question", { 3: "9 + 8", 7: "15 - 6", 8: "12" }],
  ["utf-8", "Feld Nr.,Leiter,Schlange,Frage an die Klasse", { 3: "4 bis 14" }],
  ["utf-8", "Square number,Ladder,Snake,Task to do", { 3: "Hop" }],
])("a sheet in %s, headed %s, keeps %j", (encoding, headings, texts) => {
  for (const delimiter of [",", ";", "\t"]) {
    const read = parse(sheet(headings, texts, delimiter), encoding);
    expect([read.board.size, jumpsOf(read), textsOf(read), read.ignored]).toEqual([
      12,
      "2>9 5>11 10>3",
      texts,
      [],
    ]);
  }
});

test("notes in Windows-1252 keep their bullets, dashes and words", () => {
  const read = parse("Größe: 30\r\nLeitern\r\n• 3 – 11\r\nSchlangen\r\n• 27 – 1", "windows-1252");
  expect([read.board.size, jumpsOf(read)]).toEqual([30, "3>11 27>1"]);
});

test.each([
  [sheet(ENGLISH, { 4: "Count on:\n2, 4, 6" }), "2>9 5>11 10>3", { 4: "Count on: 2, 4, 6" }],
  ["From,To,Question\n3,11,5 + 5\n27,1,Spell cat", "3>11 27>1", { 3: "5 + 5", 27: "Spell cat" }],
  ["Type,Top,Bottom,Task\nSnake,27,1,Hop\nLadder,11,3,Sit", "27>1 3>11", { 3: "Sit", 27: "Hop" }],
  ["Square,Question\n3,2 + 2\n8,From 4 to 14?", "", { 3: "2 + 2", 8: "From 4 to 14?" }],
  ["Square,To,Question\n3,,Count 2, 4, 6\n5,9,", "5>9", { 3: "Count 2, 4, 6" }],
  ['Square, To, Question\n3, , "Red, or blue?"\n5, 9,', "5>9", { 3: "Red, or blue?" }],
  ['Square,"Ladder\nto","Question; or task"\n3,9,Hop', "3>9", { 3: "Hop" }],
  ["Square,Snake or ladder\n3,9\n4,\n8,2", "3>9 8>2", {}],
  ["Square,Snake or ladder,Goes to\n3,Ladder,9\n4,,", "3>9", {}],
  ["squares:\n  - square: 3\n    text: Ask a 👩‍🚀\nladders:\n  4: 9", "4>9", { 3: "Ask a 👩‍🚀" }],
  ["Pick a square, answer the question\n3,9", "3>9?", {}],
])("%j is read", (text, jumps, texts) => {
  const read = parse(text);
  expect([jumpsOf(read), textsOf(read), read.ignored]).toEqual([jumps, texts, []]);
});

test("a column that was not used is named once, in place of its rows", () => {
  const { ignored } = parse("From,To,Colour,Points\n3,11,red,5\n\nFrom,To,Colour\n27,1,green");
  expect(ignored).toEqual([
    { line: 1, text: "Colour" },
    { line: 1, text: "Points" },
  ]);
});

test.each([
  "Group;Test 1;Test 2\nOwls;7;9\nFoxes;10;6\nHares;4;8",
  "Spring term\n\n,Reading,Spelling\nOwls,7,9\nFoxes,10,6",
  "Question,Option 1,Option 2,Correct,Seconds\nCapital of Peru?,Quito,Lima,2,45",
  "Day\tMaths\tArt\nMonday\t9-10\t11-12\nFriday\t10-11\t2-3",
  "| Team | Won | Lost |\n|---|---|---|\n| Owls | 7 | 9 |",
])("%j is refused, with the headings that were looked for", (text) => {
  expect(() => parse(text)).toThrow(/"From" and "To", or "Square"/);
  expect(jumpsOf(parse(`${text}\n\n3 -> 22\n25 -> 5`)).replaceAll("?", "")).toBe("3>22 25>5");
});

test.each(LANGUAGES.map(({ code }) => code))("the headings advised in %s are read", (language) => {
  const advice = wordsIn(language)("reason.no-jumps.table");
  const [from, to, ...rest] = advice.match(/(?<=[“„«]\s?)[\p{L}\p{M}]+(?=\s?[”“»])/gu);
  expect(jumpsOf(parse(`${to},${from}\n9,3`))).toBe("3>9");
  const read = parse(sheet(rest.join(), { 4: "2 + 2" }));
  expect([jumpsOf(read), textsOf(read)]).toEqual(["2>9 5>11 10>3", { 4: "2 + 2" }]);
});

test("a sheet with any separator, quoting and encoding reads back as the same board", () => {
  const PIECES = [...` ,;|"'#-/*~:=<>{}[]()\\`, ", ", "12", "4 to 14", "snake", "->", "size: 9"];
  const textOf = (...letters) =>
    fc
      .array(fc.oneof(fc.constantFrom(...PIECES), ...letters), { maxLength: 8 })
      .map((pieces) => pieces.join("").trim())
      .filter((text) => [...text].length <= 80);
  const ascii = fc.string({ unit: "grapheme-ascii", maxLength: 6 });
  const words = (list) => fc.constantFrom(...list.split(" ")).map((word) => ` ${word} `);
  const anyScript = fc
    .string({ unit: "grapheme", maxLength: 3 })
    .filter((text) => !/[\p{Cc}\p{Zl}\p{Zp}\p{Noncharacter_Code_Point}]/u.test(text));
  const textsIn = (encoding) =>
    ({
      "windows-1252": textOf(ascii, words("× ÷ ½ £ it’s café größer niño maçã €")),
      "windows-1254": textOf(ascii, words("× ÷ ışık dağ kaç İzmir şu üçgen")),
    })[encoding] ?? textOf(ascii, anyScript, words("👩‍🚀 ❤️ क्‍ष ， ＂ a\u00a0b"));

  const sheets = fc.constantFrom(...Object.keys(ENCODERS)).chain((encoding) =>
    fc.record({
      encoding: fc.constant(encoding),
      rows: fc.array(fc.tuple(fc.option(fc.nat(), { freq: 2 }), textsIn(encoding)), {
        minLength: 8,
        maxLength: 20,
      }),
      order: fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 }),
      delimiter: fc.constantFrom(",", ";", "\t", "|"),
      quoted: fc.boolean(),
      record_delimiter: fc.constantFrom("\n", "\r\n"),
    }),
  );
  fc.assert(
    fc.property(sheets, ({ encoding, rows, order, ...options }) => {
      const size = rows.length;
      const squares = rows.map(([draw, text], index) => {
        const square = index + 1;
        const to = draw === null || square === size ? square : 1 + (draw % size);
        return { square, from: square, to, text };
      });
      const headings = encoding === "windows-1254" ? "Kare,Merdiven,Yılan,Soru" : ENGLISH;
      const cells = squares.map(({ from, to, text }) => [
        from,
        to > from ? to : "",
        to < from ? to : "",
        text,
      ]);
      const table = [headings.split(","), ...cells].map((row) => order.map((at) => row[at]));
      const text = stringify(table, options);
      // Only its language tells this code page from Windows-1252, and random text has none.
      const charset = encoding === "windows-1254" ? encoding : undefined;
      const { board, ignored } = parseBoard({ bytes: ENCODERS[encoding](text), charset });
      expect({ board, ignored }, text).toEqual({
        board: completeBoard({
          size,
          ladders: squares.filter(({ from, to }) => to > from),
          snakes: squares.filter(({ from, to }) => to < from),
          squares: squares.filter((square) => square.text),
        }),
        ignored: [],
      });
    }),
    { numRuns: 600 },
  );
});

test("a row with no square loses neither the board's size nor, unlisted, its text", () => {
  const rows = Array.from({ length: 11 }, (_, index) => `${index + 2},${index ? "" : 9},`);
  const bytes = Buffer.from(["Square,Ladder,Question", "Start,,Wave", ...rows].join("\n"));
  expect(parseBoard({ bytes })).toMatchObject({
    board: { size: 12 },
    ignored: [{ line: 2, text: "Wave" }],
  });
});
