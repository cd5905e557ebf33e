import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseBoard } from "../../api/board-text/parse.ts";
import { checkedSetup } from "../../api/engine/variant.ts";
import { Problem } from "../../api/problems.ts";

const BOARD = {
  squares: [],
  size: 100,
  columns: 10,
  ladders: [
    { from: 3, to: 22 },
    { from: 8, to: 30 },
  ],
  snakes: [
    { from: 25, to: 5 },
    { from: 48, to: 19 },
  ],
};
const PAIRS = [
  [3, 22],
  [8, 30],
  [25, 5],
  [48, 19],
];
const kind = (from, to) => (to > from ? "ladder" : "snake");
const rows = (format) =>
  PAIRS.map(([from, to], index) => format(from, to, kind(from, to), index + 1)).join("\n");
const CSV = `from,to\n${rows((a, b) => `${a},${b}`)}\n`;
const parse = (text, size) => parseBoard({ bytes: Buffer.from(text) }, size).board;

function refusalOf(text, size) {
  try {
    return { accepted: parse(text, size) };
  } catch (error) {
    return { code: error.code, line: error.faults?.[0]?.line, detail: error.message };
  }
}

describe("reads the same board from", () => {
  test.each(
    Object.entries({
      "plain CSV": CSV,
      "CSV with no header": rows((a, b) => `${a},${b}`),
      "a spreadsheet":
        "\ufeffOur class board;;\r\n;;\r\nType;Start;End\r\nLadder;3;22\r\nladder;8;30\r\n\r\nSNAKE;25;5\r\nSnake;48;19\r\n",
      "titles with numbers": `Years 3-4, room 12\nExported 2024-03-01 10:30\n\n${CSV}Total,4\n`,
      "a title with a number and no header": `Year 3 board\n${rows((a, b) => `${a} -> ${b}`)}`,
      "columns in another order": `TO\tkind\tFrom\n${rows((a, b, type) => `${b}\t${type}\t${a}`)}`,
      "reversed columns and spaces": `to from\n${rows((a, b) => `${b} ${a}`)}`,
      "extra columns": `#,Start square,End square,Length,Notes\n${rows((a, b, _, n) => `${n},${a},${b},${b - a},"see 4, 5\nand 6"`)}`,
      "an unnamed index and floats": `,from,to\n${rows((a, b, _, n) => `${n},${a}.0,${b}.0`)}`,
      "quoted cells and a sep line": `sep=;\n"from";"to"\n${rows((a, b) => `"${a}";"${b}"`)}`,
      "thousands of empty rows": CSV + ",\n".repeat(5000),
      "old Mac line ends": CSV.replaceAll("\n", "\r"),
      "tops and bottoms": `type,top,bottom\n${rows((a, b, type) => `${type},${Math.max(a, b)},${Math.min(a, b)}`)}`,
      "tables side by side":
        "Ladder bottom,Ladder top,Snake head,Snake tail\n3,22,25,5\n8,30,,\n,,48,19",
      "merged headings": "Ladders,,,Snakes,\nFrom,To,,From,To\n3,22,,25,5\n8,30,,48,19",
      "one table under another": "Ladders\nfoot,top\n3,22\n8,30\n\nSnakes\ntail,head\n5,25\n19,48",
      "a table on its side": "From,3,8,25,48\nTo,22,30,5,19",
      "sideways tables of two": "Ladders\nFrom,3,8\nTo,22,30\nSnakes\nFrom,25,48\nTo,5,19",
      "a Markdown table":
        "| Ladders | Snakes |\n|---|---|\n| 3 → 22 | 25 → 5 |\n| 8 → 30 | 48 → 19 |",
      "Markdown headings":
        "# Snakes and Ladders\n## Ladders\n- 3 - 22\n- 8–30\n## Snakes\n* 25 => 5\n* 19 <- 48",
      "bulleted sentences":
        "Ladders:\n • From 3 to 22\n • From 8 to 30\nSnakes:\n • From 25 to 5\n • To 19 from 48",
      "numbered lists": rows((a, b, _, n) => `${n}. ${a} to ${b}`),
      "numbered jumps": rows((a, b, type, n) => `${type} ${n}: ${a} -> ${b}`),
      prose:
        "There is a ladder from 3 to 22 and another from 8 to 30.\nThe big snake has its head on 25 and its tail on 5.\nSquare 48 slides down to square 19.",
      "one line for each type": "Ladders: 3-22, 8-30\nChutes: 25-5, 48-19",
      "one line in all": "Ladders: (3,22) (8,30); Snakes: (25,5) (48,19)",
      "the game's name": "Snakes and ladders: 3→22 8→30 25→5 48→19",
      "labels after": rows((a, b, type) => `${a} ${b} (${type})`),
      initials: rows((a, b, type) => `${type[0].toUpperCase()} ${a} ${b}`),
      comments: `# 4 jumps, 2 of each\n${rows((a, b) => `${a} ${b}  // since 2019`)}`,
      Turkish: "Tür;Başlangıç;Bitiş\nMerdiven;3;22\nMerdiven;8;30\nYılan;25;5\nYILAN;48;19",
      "other digits": "３→２２\n٨ → ٣٠\n२५ → ५\n48\u00a0→\u00a019",
      "a count": "4\n3 22\n8 30\n25 5\n48 19",
      "a count for each type": "2\n25 5\n48 19\n2\n3 22\n8 30",
      "counted headings": "Ladders (2):\n3 22\n8 30\n2 snakes\n25 5\n48 19",
      "counted lists": "2 ladders: 3-22, 8-30. 2 snakes: 25-5, 48-19",
      "a title with a date": `Year 3 maths, 12 March 2026\n${rows((a, b) => `${a} to ${b}`)}`,
      instructions: rows((a, b) => `Land on ${a}: go ${b > a ? "up" : "back"} to ${b}`),
      "a repeated jump": `${CSV}3,22`,
      YAML: "size: 100\nladders:\n  - from: 3\n    to: 22\n  - to: 30\n    from: 8\nsnakes:\n  25: 5\n  48: 19",
      "a dictionary": "{3: 22, 8: 30, 25: 5, 48: 19}",
      "a JSON object": JSON.stringify(Object.fromEntries(PAIRS)),
      "JSON pairs": JSON.stringify(PAIRS, null, 2),
      "mixed JSON":
        '{"ladders": [[3, 22], [8, 30]], "snakes": [{"start": 25, "end": 5}, {"end": 19, "start": 48}]}',
      "JSON records": JSON.stringify(
        PAIRS.map(([from, to], id) => ({ id, type: kind(from, to), from, to })),
      ),
      "a whole variant": JSON.stringify(
        { name: "From 1 to 2", board: BOARD, rules: { start: 0, entry: [1, 6] } },
        null,
        2,
      ),
      Python: "# board 2\nLADDERS = {3:22, 8:30,}  # 2 of them\nsnakes = dict([(25, 5), (48, 19)])",
      JavaScript: "const snakesAndLadders = new Map([[3, 22], [8, 30], [25, 5], [48, 19]]);",
      assignments: rows((a, b) => `moves[${a}] = ${b};`),
      "method calls": rows((a, b, type) => `${type}s.put(${a}, ${b});`),
    }),
  )("%s", (_, text) => expect(parse(text)).toEqual(BOARD));

  test.each(
    Object.entries({
      "UTF-16": Buffer.from(`\ufeff${CSV}`, "utf16le"),
      "UTF-16 with no mark": Buffer.from(CSV, "utf16le"),
      "big-endian UTF-16": Buffer.from(`\ufeff${CSV}`, "utf16le").swap16(),
      "Windows-1252": Buffer.from(`Caf\xe9\n${rows((a, b) => `\x95 ${a} \x96 ${b}`)}`, "latin1"),
    }),
  )("%s", (_, bytes) => expect(parseBoard({ bytes }).board).toEqual(BOARD));
});

test.each([
  ["half a jump", "from,to\n3,22\n8,\n25,5", 3],
  ["half a jump with no header", "3,22\n8,\n25,5", 2],
  ["half a jump first", "8 ->\n25 -> 5", 1],
  ["a lone number among jumps", "3 22\n1\n25 5", 2],
  ["a snake that goes up", "Snakes:\n25 -> 5\n19 -> 48", 3],
  ["a ladder that goes down", "type,from,to\nladder,22,3", 2],
  ["a label in JSON", '{\n"snakes": [\n[5, 25]\n]}', 3],
  ["a label in a column", "Ladders | Snakes\n3-22 | 5-25", 2],
  ["a wrong count", "3\n3 22\n8 30", 1],
  ["three numbers", "3 22\n1,8,30", 2],
  ["a flat list", "3,22,8,30", 1],
  ["a chain", "3 -> 22 -> 30 -> 40", 1],
  ["a fraction", "3.5 -> 22", 1],
  ["a thousand or a one", "from;to\n5;1.000", 2],
  ["a negative", "25,-20", 1],
  ["distances", "square,move\n3,19", 2],
  ["a distance in words", "On 3 go forward 19", 1],
  ["a distance back", "square 20 go back 5 squares", 1],
  ["a distance after a colon", "3 22\nLand on 20: go back 3", 2],
  ["a distance up", "Square 8: go up 10", 1],
  ["a distance climbed", "Ladder at 4, climb 10", 1],
  ["a wrong count before a list", "3 ladders: 3-22, 8-30", 1],
  ["a typo", "3a,22\n8,30", 1],
  ["a typo in a table", "from,to\n3,2z", 2],
  ["numbers in words", "8 to 30\nfrom four to fourteen", 2],
  ["an unnamed column", "from,to\n3,22,25,5", 2],
  ["a top and a bottom alone", "top,bottom\n22,3", 2],
  ["two jumps from one square", "3 22\n3 30", 2],
  ["a repeated key", '{"3": 22,\n"3": 30}', 2],
  ["unknown fields", '[{"a": 3, "b": 22}]', 1],
  ["cut-off JSON", '{"ladders":\n[[3, 22], [8, 3', 2],
  ["deep nesting", "[".repeat(1000), 1],
  ["nesting as deep as a body allows", "[".repeat(60_000), 1],
  ["a spreadsheet's error", "from,to\n#N/A,22\n8,30", 2],
  ["a spreadsheet's error with no header", "8;30\n#REF!;22", 2],
  ["a spreadsheet's error in a list", "8 30\n#VALUE! 22", 2],
  ["two spreadsheet errors", "from,to\n8,30\n#DIV/0!,#NAME?", 3],
  ["an endless number", `3 22\n8 ${"0".repeat(60_000)}`, 2],
  ["too many lines", `${"\n".repeat(10_000)}3 22`, 10_001],
  ["too many jumps", "3 22\n".repeat(4000), 2001],
  ["too much data", `[${'"a",'.repeat(16_000)}[3, 22]]`, 1],
  ["an arrow to nowhere", "3 -> 22 ->", 1],
  ["what may be a time", "Maths club\n10:30\n3 -> 22", 2],
  ["what may be a fraction", "Snakes and Ladders 3/4\n8 -> 30", 1],
  ["jumps that became dates", "Ladders,Snakes\n14-Apr,54-34", 2],
  ["a jump to itself", "3 22\n7 7", 2],
  ["a square off the board", "3 22\n90 140", 2],
])("refuses %s, naming the line", (_, text, line) => {
  expect(refusalOf(text)).toMatchObject({ code: "invalid-request", line });
});

test.each([
  [
    "one line",
    (jumps) => `Ladders: ${jumps.map(({ from, to }) => `from ${from} to ${to}`).join(", ")}`,
  ],
  [
    "indented JSON",
    (jumps) =>
      JSON.stringify(
        jumps.map((jump) => ({ type: "ladder", ...jump })),
        null,
        1,
      ),
  ],
  [
    "a table on its side",
    (jumps) => ["from", "to"].map((end) => [end, ...jumps.map((jump) => jump[end])]).join("\n"),
  ],
])("the fullest board fits the limits as %s", (_, write) => {
  const ladders = Array.from({ length: 999 }, (_, index) => ({ from: index + 1, to: 1000 }));
  expect(parse(write(ladders), 1000).ladders).toEqual(ladders);
});

test("refuses files that hold no board", () => {
  expect(refusalOf("").detail).toMatch(/No snakes or ladders/);
  expect(refusalOf("PK\x03\x04\x14").detail).toMatch(/not plain text/);
});

test("takes the size from the caller or the text, but not two that differ", () => {
  expect(parse("90 140", 150)).toMatchObject({ size: 150, columns: 13 });
  expect(parse("Board size: 30\ncolumns = 5\n3 22")).toMatchObject({ size: 30, columns: 5 });
  expect(parse("A 6x6 board\n3 22").size).toBe(36);
  expect(refusalOf("size: 30\n3 22", 40).line).toBe(1);
});

test("any bytes give a valid board or a refusal", () => {
  const piece = fc.constantFrom(
    ...'from|to|snake|Ladders|top|size|3|22|100|0|->|-|,|;|:|\n|\n| |\t|"|{|}|[|]|(|)|#|.|é|🐍'.split(
      "|",
    ),
    "|",
  );
  const nearlyBoards = fc
    .array(piece, { maxLength: 30, size: "max" })
    .map((pieces) => Buffer.from(pieces.join("")));
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), nearlyBoards, nearlyBoards), (bytes) => {
      let board;
      try {
        board = parseBoard({ bytes }).board;
      } catch (error) {
        expect(error).toBeInstanceOf(Problem);
        expect(error.code).toBe("invalid-request");
        return;
      }
      expect(checkedSetup({ board, rules: {} }).board).toEqual(board);
    }),
    { numRuns: 5000 },
  );
});
