import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoard } from "../../api/board-text/parse.ts";

const parse = (text) => parseBoard({ bytes: Buffer.from(text) });
const written = (text) =>
  parse(text)
    .read.map(({ from, to, sure }) => `${from}>${to}${sure ? "" : "?"}`)
    .join(" ");

const LISTS = [
  "5 -> 21\n7 -> 30\n33 -> 9\n38 -> 2",
  "Ladders\n5 to 21\n7 to 30\nSnakes\n33 to 9\n38 to 2",
  "Snakes:\n- 33-9\n- 38-2\n\nLadders:\n- 5-21\n- 7-30",
  "Ladders: 5-21, 7-30\nSnakes: 33-9, 38-2",
  "From,To\n5,21\n7,30\n33,9\n38,2",
  "| Snakes | Ladders |\n|---|---|\n| 33 → 9 | 5 → 21 |\n| 38 → 2 | 7 → 30 |",
  "ladders = {5: 21, 7: 30}\nsnakes = {33: 9, 38: 2}",
];

const RULES = [
  () => "The squares are numbered 1 to 100.",
  () => "Go from 1 to 100",
  () => "Start on 1 and race to 100.",
  () => "Start at 1 and finish at 100",
  () => "Climb from 1 to 100!",
  () => "Use the ladders to get from 1 to 100.",
  () => "There is a snake on 33.",
  () => "Die Felder gehen von 1 bis 100.",
  () => "Se sale de la casilla 1 y se llega a la 100.",
  () => "1'den 100'e kadar ilerleyin.",
  () => "Pemain bergerak dari 1 ke 100.",
  () => "1 से 100 तक जाओ।",
  (a, b) => `Squares ${a}-${b}`,
  (a, b) => `Squares ${a} to ${b} are the hardest.`,
  (a, b) => `You go from ${a} to ${b}.`,
  (a, b) => `If you are on ${a} and throw too much, you bounce back to ${b}.`,
  (a, b) => `Suppose a ladder led from ${a} to ${b}: you would climb it.`,
  (a, b) => `Imagine landing on ${a} and sliding down a snake to ${b}.`,
  (a, b) => `A pawn on ${a} that throws a 3 walks on to ${b}.`,
  (a, b) => `The longest ladder on this board is worth ${a} squares, or ${b} points.`,
  (a, b) => `A lucky pawn visits ${a} squares in ${b} turns.`,
  (a, b) => `Watch the snake at ${a}, which has caught ${b} of us.`,
  (a, b) => `Tip: count aloud from ${a} to ${b}.`,
  (a, b) => `${a} to ${b} children can play, and each needs a counter.`,
  (a, b) => `Games last between ${a} and ${b} throws.`,
  (a) => `If you land on a snake, you go down ${a}.`,
  (a, b) => `Le pion avance de ${a} à ${b} selon le dé.`,
  (a, b) => `Quem tirar ${a} anda até a casa ${b}.`,
];

test("sentences of rules round a list never change the board", () => {
  const number = fc.integer({ min: 2, max: 99 });
  const sentence = fc
    .tuple(fc.constantFrom(...RULES), number, number)
    .map(([write, a, b]) => write(a, b));
  const page = fc
    .tuple(fc.array(sentence, { maxLength: 4 }), fc.constantFrom("", "- "), fc.boolean())
    .map(([sentences, bullet, isParagraph]) =>
      isParagraph
        ? sentences.map((text) => text.replace(/\d$/, "$&.")).join(" ")
        : sentences.map((text) => bullet + text).join("\n"),
    );
  const gap = fc.constantFrom("\n", "\n\n", "\n\n## How to play\n");
  fc.assert(
    fc.property(fc.constantFrom(...LISTS), page, page, gap, (list, above, below, between) => {
      const text = `${above}\n\n${list}${between}${below}`;
      expect(parse(text).board, text).toEqual(parse(LISTS[0]).board);
    }),
    { numRuns: 1500 },
  );
});

test.each([
  ["Tout le monde va de la case 1 à la case 100.\nUn serpent va de 33 à 9.", "33>9"],
  ["A ladder goes from 5 to 21. The tiny one goes from 7 to 12.", "5>21 7>12?"],
  ["A ladder goes from 5 to 21. Players walk from 2 to 12.", "5>21"],
  ["We have two ladders. They stretch from 5 to 21 and from 7 to 30.", "5>21? 7>30?"],
  ["Climb any ladder as you race from 1 to 100. A snake goes from 33 to 9.", "33>9"],
  ["Go from 5 to 21\nGo from 33 to 9", "5>21 33>9"],
  ["5-21\n7-30\n33 goes down to 9\nBig snake goes from 38 to 2", "5>21 7>30 33>9 38>2?"],
  ["Ladders\nGo from 5 to 21\nSnakes\n33-9\n38-2", "5>21 33>9 38>2"],
  ["5-21\n7-30\nThere is a snake from 33 to 9.", "5>21 7>30 33>9"],
  ["5-21\n7-30\nPerhaps a snake could lurk from 33 to 9.", "5>21 7>30"],
])("a sentence gives a jump only if it is about one: %j", (text, jumps) => {
  expect(written(text)).toBe(jumps);
});

test.each([
  ["Ladders that Year Four painted (foot first)\n5 to 21\n7 to 30", "5>21 7>30"],
  ["Snakes on the big floor mat: 33-9, 38-2", "33>9 38>2"],
  ["Ladders that Year Four painted, and others\n5 to 21\n33 to 9", "5>21? 33>9?"],
  ["Ladders that we removed last summer\n5 to 21\n7 to 30", "5>21? 7>30?"],
])("a heading is enough where all its pairs go its way: %j", (text, jumps) => {
  expect(written(text)).toBe(jumps);
});

test.each([
  "pawns = [0, 0]",
  "positions = [1, 2]",
  "<?php",
  '<div class="col-4-12">',
  "10 10",
  "7 8 9",
  "1920 1080",
])("%s spoils no list, and is listed", (stray) => {
  for (const list of LISTS)
    for (const text of [`${stray}\n${list}`, `${list}\n\n${stray}`]) {
      const { board, ignored } = parse(text);
      expect([board, ignored.map((quote) => quote.text)], text).toEqual([
        parse(list).board,
        [stray],
      ]);
    }
});

test("a time is no jump beside a list that is written otherwise", () => {
  expect(written(`10:30\n${LISTS[0]}`)).toBe(written(LISTS[0]));
});

test.each(["44 ->", "44,", "ladder 44", "There is a snake on 44.", "snake 12 -> 44", "4a,22"])(
  "%s is refused, even beside a whole list",
  (line) => expect(() => parse(`${LISTS[0]}\n${line}`)).toThrow(/^Line 5: /),
);

test.each([
  ["SNAKES = {33: 9, 38: 2}\nROPES = {5: 21, 7: 30}", "33>9 38>2 5>21? 7>30?"],
  ["Snakes\n33-9\n38-2\nRockets\n5-21\n7-30", "33>9 38>2 5>21? 7>30?"],
  ['{"snakes": [[33, 9]], "ropes": [[5, 21], [7, 30]]}', "33>9 5>21? 7>30?"],
  ["Snakes\n33-9\n38-2\nRemoved:\n5-21\n7-30", "33>9 38>2"],
  ["SNAKES = {33: 9}\nLADDERS = {5: 21}\nSEATS = {1: 4, 2: 8}", "33>9 5>21"],
  ['{"ladders": [{"cellIndex": 5, "destinationCellIndex": 21}]}', "5>21"],
  ["{5:21,33:9}", "5>21 33>9"],
  ["<ladder><from>5</from><to>21</to></ladder>\n<snake from='33' to='9'></snake>", "5>21 33>9"],
  ["<ladder from='5' to='21'/>", "5>21"],
  ["<h1>Ladders</h1>\n5-21<br>\n7-30", "5>21 7>30"],
])("names in data are read by their words: %j", (text, jumps) => {
  expect(written(text)).toBe(jumps);
});
