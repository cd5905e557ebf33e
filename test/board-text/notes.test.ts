import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoard } from "../../api/board-text/parse.ts";
import { completeBoard } from "../../api/engine/board.ts";
import { Problem } from "../../api/problems.ts";

const parse = (text, size?) => parseBoard({ bytes: Buffer.from(text) }, size);
const pairsOf = ({ ladders, snakes }) => [...ladders, ...snakes].map(({ from, to }) => [from, to]);
const LIST = "3 -> 22\n25 -> 5";
const PAIRS = [
  [3, 22],
  [25, 5],
];

const NOTES = [
  (a, b) => `${a}-${b} players`,
  (a, b) => `For ages ${a} to ${b}`,
  (a, b) => `${a}:${b} maths lesson`,
  (a, b) => `Class ${a}, room ${b}`,
  (a, b) => `Takes ${a} - ${b} minutes`,
  (a, b) => `Ladders at ${a} and ${b}`,
  (a, b) => `Watch out for the snakes on ${a} and ${b}!`,
  (a, b) => `Snakes and Ladders for years ${a}-${b}`,
  (a, b) => `Practise counting from ${a} to ${b}`,
  (a, b) => `We removed the snake from ${a} to ${b}`,
  (a, b) => `# Taken out for now, the ladder from ${a} to ${b}`,
  (a, b) => `// ${a} -> ${b}`,
  (a, b) => `Page ${a} of ${b}`,
  (a, b) => `There is no ladder from ${a} to ${b}.`,
  (a, b) => `Optional: add a snake from ${b} to ${a}`,
  (a, b) => `~~${a} -> ${b}~~`,
  (a, b) => `Term 20${a + 10}-${b}`,
  (a, b) => `Ladders ${a}, ${b} help you most`,
  (a, b) => `A ladder takes you up ${a} to ${b} squares`,
  (a, b) => `${a}:30-${b}:15`,
  (a, b) => `Version ${a}.${b}`,
  (_, b) => `Print enough boards for up to ${b}.`,
  (_, b) => `Hand the grids out at ${b}.`,
  (_, b) => `The boards go back at ${b}.`,
  (_, b) => `Print a board for up to ${b}.`,
  (_, b) => `Put the board away at ${b}.`,
  (_, b) => `Take the board to ${b}.`,
  (_, b) => `The board is on ${b}.`,
  (_, b) => `The game starts at ${b}.`,
  (_, b) => `A game to practise counting to ${b}.`,
  (_, b) => `Ein Spiel für bis zu ${b}.`,
  (_, b) => `Un jeu pour jusqu'à ${b}.`,
  (_, b) => `Um jogo para até ${b}.`,
];

test.each(NOTES.map((note) => note(6, 40)))("%s is passed over, and listed", (text) => {
  const { board, ignored } = parse(`${text}\n${LIST}\n\n${text}`);
  expect(pairsOf(board)).toEqual(PAIRS);
  expect(ignored).toEqual([
    { line: 1, text },
    { line: 5, text },
  ]);
});

test.each(
  Object.entries({
    "notes that sound like totals": "note,from,to\nCount to ten,3,22\nPage torn,25,5",
    "a page of rules round a table":
      "# Our game\n\nFor 2 to 6 players, aged 5 and up. Roll a 6 to go again.\n\n| Kind | From | To |\n|---|---|---|\n| Ladder | 3 | 22 |\n| Snake | 25 | 5 |\n\nThe first to reach 100 wins.",
    "XML elements":
      "<board><ladder><from>3</from><to>22</to></ladder><!-- 4 to 9 --><snake head='25' tail='5'/></board>",
    "YAML with other settings":
      "players:\n  least: 2\n  most: 4\nladders:\n  3: 22\nsnakes:\n  25: 5 # was 7",
    "JSON in a fence, with a comment":
      '```json\n// 2 jumps\n{"size": 100, "jumps": [[3, 22], [25, 5]]}\n```',
    "a terminal's colours": "from,to\n\x1b[32m3\x1b[0m,22\n25,5",
    "JSON under a title":
      'Ours\nconst board = {"size":100,"ladders":[{"from":3,"to":22}],"snakes":[{"from":25,"to":5}]};',
    "a record on each line": "{ from: 3, to: 22 },\n{ from: 25, to: 5 },",
    "notes with no header": "Count to ten,3,22\n25,5,Page torn",
    "headings that make a sentence":
      "If you land on\tYou meet a\tGo to\n3\tLadder\t22\n25\tSnake\t5",
    slashes: "3/22\n25/5",
    dots: "3..22\n25..5",
    "a leaflet's leaders": "Ladders\nFoot   Top\n 3 ....... 22\nSnakes\nHead   Tail\n25 …….. 5",
    "settings under their own headings": `Ages\n5-8\nNumber of players:\n2-4\n\n${LIST}`,
    "a list of what was removed": `${LIST}\nRemoved:\n98 -> 78\n60 -> 2`,
    "an example that is the only board": `Example:\n${LIST}`,
    "players' names above the jumps": "Players\nRed\nBlue\n3-22\n25-5",
    "comments of other languages": `; 60 = 2\n;61=2\n% snake(62,2).\n-- [63]=2\n"""Like:\n4 -> 9\n"""\n${LIST}`,
    "a program's other values": "MARGIN = (\n  10, 20\n)\nladders = {3: 22}\nsnakes = {25: 5}",
    "squares with stories": "Square 3: You helped! Climb to 22.\nSquare 25: You lied. Slide to 5.",
    "ends in either order": "A ladder reaches 22 from 3.\nSnake: 25 -> 5",
    "labelled arrows": "Kindness 3 -> 22\nGreed: 25 -> 5",
    Spanish: "Escalera de 3 a 22\nSerpiente de 25 a 5",
    "parallel lists": "starts = [3, 25]\nends = [22, 5]",
    "a list with an unknown name": '{"teleports": [[3, 22], [25, 5]], "window": [800, 600]}',
    "several YAML documents": "ladders:\n  3: 22\n---\nsnakes:\n  25: 5",
    "a note that is a word for a snake": "note,from,to\nSlide,3,22\nOops,25,5",
    "a block comment": "/* old:\n4 -> 9\n*/\n3 -> 22\n25 -> 5",
  }),
)("reads %s", (_, text) => expect(pairsOf(parse(text).board)).toEqual(PAIRS));

test.each([
  ["size: 30", 30],
  ["TOTAL_SQUARES = 64", 64],
  ["const int NUM_CELLS = 49;", 49],
  ["rows: 9, columns: 10", 90],
  ["ROWS = 5\nCOLS = 6", 30],
  ["side: 8", 64],
  ["BOARD_SIZE = (8, 7)", 56],
  ["The board has 36 squares.", 36],
  ["The boards only go up to 50.", 50],
  ["The boards end at 50.", 50],
  ["I made a small board that goes up to 50.", 50],
  ["The game finishes on square 50.", 50],
  ["The board stops at 50.", 50],
  ["Board up to 50", 50],
  ["Das Spielfeld geht bis 50.", 50],
  ["El juego termina en la casilla 50.", 50],
  ["El tablero llega hasta 50.", 50],
  ["Le plateau va jusqu'à 50.", 50],
  ["Le jeu se termine à la case 50.", 50],
  ["Permainan selesai di kotak 50.", 50],
  ["Tahta 50'ye kadar.", 50],
  ["बोर्ड 50 तक है।", 50],
  ["Played on a 7 by 7 grid", 49],
])("%s gives the size", (text, size) => {
  expect(parse(`${text}\n${LIST}`)).toMatchObject({ board: { size }, ignored: [] });
});

test.each([
  '{"cell": {"size": 60}, "jumps": [[3, 22]]}',
  '<board><font size="72"/><ladder from="3" to="22"/></board>',
  "SIZE = 60  # pixels a square\n3 -> 22",
])("%s gives no size", (text) => expect(parse(text).board.size).toBe(100));

test.each([
  '{"config": {"size": 64}, "jumps": [[3, 22]]}',
  '{"ours": {"size": 64, "jumps": [[3, 22]]}}',
])("%s gives a size", (text) => expect(parse(text).board.size).toBe(64));

test("a size in JSON may be a grid", () => {
  expect(parse('{"size": [8, 7], "jumps": [[3, 22]]}').board).toMatchObject({
    size: 56,
    columns: 8,
  });
});

test("a range from 1 that is written like the list's jumps is refused", () => {
  expect(() => parse(`${LIST}\nFrom 1 to 100`)).toThrow(/^Line 3: .*first and last squares/);
});

test.each(["1 to 20", "1 -> 100", "A ladder from 1 to 100"])("%s is a ladder", (text) => {
  expect(parse(`${LIST}\n${text}`).board.ladders).toHaveLength(2);
});

test("a refusal's advice works", () => {
  expect(() => parse(`${LIST}\n90 -> 140`)).toThrow('"size: 140"');
  expect(parse(`size: 140\n${LIST}\n90 -> 140`).board.ladders).toHaveLength(2);
  expect(() => parse(`${LIST}\n7 -> 8 -> 9`)).toThrow('begin it with "# "');
  expect(pairsOf(parse(`${LIST}\n# 7 -> 8 -> 9`).board)).toEqual(PAIRS);
});

test("a variant's JSON is read back whole", () => {
  const board = completeBoard({
    size: 30,
    columns: 5,
    ladders: [{ from: 3, to: 22 }],
    squares: [
      { square: 4, text: 'Ladder from 5 to 9? "No" # 7' },
      { square: 7, text: "12", effect: "miss-turn" },
      { square: 8, text: "null" },
      { square: 9, text: "👩‍👩‍👧 ❤️ ２" },
    ],
  });
  for (const indent of [0, 2])
    expect(
      parse(JSON.stringify({ name: "1 to 2 (new)", board, rules: { entry: [1, 6] } }, null, indent))
        .board,
    ).toEqual(board);
});

const kind = ([from, to]) => (to > from ? "ladder" : "snake");
const each =
  (write, heading = "") =>
  (pairs, note) =>
    heading + pairs.map((pair, index) => write(...pair, kind(pair), note, index + 1)).join("\n");
const ofKind = (pairs, type) => pairs.filter((pair) => kind(pair) === type);
const TEXT_FORMS = [
  each((a, b) => `${a} -> ${b}`),
  each((a, b) => `${a},${b}`),
  each((a, b) => `${a} ${b}`),
  each((a, b, _, __, n) => `${n}. ${a} to ${b}`),
  each((a, b, type) => `- There is a ${type} from ${a} to ${b}.`),
  each((a, b, _, note) => `moves[${a}] = ${b}; // ${note}`),
  each((a, b, _, note) => `"${note}",${a},${b}`, "Note,From,To\n"),
  each((a, b, type, note) => `${b};${type};${a};${note}`, "End;Type;Start;Note\n"),
  each((a, b, type) => `| ${type} | ${a} | ${b} |`, "| Type | From | To |\n|---|---|---|\n"),
  (pairs) =>
    ["ladder", "snake"]
      .map(
        (type) =>
          `${type}s: ${ofKind(pairs, type)
            .map((pair) => pair.join("-"))
            .join(", ")}`,
      )
      .join("\n"),
  (pairs) => `JUMPS = {${pairs.map((pair) => pair.join(": ")).join(", ")}}`,
];
const DATA_FORMS = [
  (pairs, title) => JSON.stringify({ title, jumps: Object.fromEntries(pairs) }, null, 1),
  (pairs, note) => JSON.stringify(pairs.map(([from, to]) => ({ note, from, to }))),
  (pairs, title) =>
    `title: "${title}"\njumps:\n${each((a, b) => `  - from: ${a}\n    to: ${b}`)(pairs)}`,
  (pairs, title) =>
    `<board><title>${title}</title>\n${each((a, b, type) => `<${type} from="${a}" to="${b}"/>`)(pairs)}</board>`,
];

test("a board in any form, among any notes, gives that board or a refusal", () => {
  const square = fc.integer({ min: 2, max: 99 });
  const note = fc
    .tuple(fc.constantFrom(...NOTES), square, square)
    .map(([write, a, b]) => write(a, b));
  const notes = fc.array(note, { maxLength: 2 });
  const boards = fc
    .uniqueArray(square, { minLength: 2, maxLength: 24, size: "max" })
    .map((squares) =>
      squares.flatMap((from, index) => (index % 2 ? [[from, squares[index - 1]]] : [])),
    );
  const RUNS = 3000;
  let refusals = 0;
  fc.assert(
    fc.property(
      boards,
      fc.constantFrom(...TEXT_FORMS, ...DATA_FORMS),
      note,
      notes,
      notes,
      (pairs, form, within, above, below) => {
        const body = form(pairs, within);
        const text = DATA_FORMS.includes(form) ? body : [...above, body, ...below].join("\n");
        let board;
        try {
          board = parse(text).board;
        } catch (error) {
          expect(error).toBeInstanceOf(Problem);
          refusals++;
          return;
        }
        expect([board.size, pairsOf(board).sort()], text).toEqual([100, pairs.toSorted()]);
      },
    ),
    { numRuns: RUNS },
  );
  expect(refusals).toBeLessThan(RUNS / 20);
});
