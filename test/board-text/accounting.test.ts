import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoard } from "../../api/board-text/parse.ts";
import { Problem } from "../../api/problems.ts";

const parse = (text, size?) => parseBoard({ bytes: Buffer.from(text) }, size);
const written = (jumps) =>
  jumps.map(({ from, to, sure }) => `${from}>${to}${sure ? "" : "?"}`).join(" ");

test.each([
  [
    "This board has 40 squares. There is a ladder from 2 to 19 and another one from 8 to 30.",
    "2>19 8>30",
    40,
  ],
  ["There is a ladder between 5 and 21. There is a snake between 9 and 33.", "5>21 33>9"],
  ["Ladders\nA. 5 to 21\nB. 7 to 30", "5>21 7>30"],
  ["Snakes\nWas rude (twice): 33 to 9", "33>9?"],
  ["The ladders begin on 5 and 7, and end on 21 and 30.", "5>21 7>30"],
  ["Ladders (start, end): (5, 21), (7, 30)", "5>21 7>30"],
  ["Put a ladder from the 5th box to the 21st.", "5>21"],
  ["A counter that lands on the foot of the ladder on\n5 is carried all the way to 21.", "5>21?"],
  ["How many can play? From 2 to 6.\n5 -> 21", "5>21"],
  ["Results\n14,35", "14>35?"],
  ["Case\tÉchelle vers\tSerpent vers\n5\t21\t\n33\t\t9", "5>21 33>9"],
  ["## Our board (40 squares)\n5 -> 21", "5>21", 40],
  ["Ladders\nYou save $2: move from 5 to 21", "5>21?"],
  ["switch (square) {\ncase 5: return 21;\ncase 33: return 9;\n}", "5>21? 33>9?"],
  ["Dear all\nLadders: 5 to 21\n\nThanks\nMind that 33 goes down to 9.", "5>21 33>9?"],
  ["Start is square 1 and Finish is square 32.\n5 -> 21", "5>21", 32],
  ["Case 33 : serpent ! Retourne à la case 9.", "33>9?"],
  ["साँप 33 से 9 और 44 से 12 तक जाते हैं।", "33>9 44>12"],
  ["Tablero del 1 al 40.\nSube del 5 al 21.", "5>21", 40],
  ["Die Leitern führen von 5 auf 21. Von der 33 geht es zurück auf die 9.", "5>21 33>9"],
  ["- Ladder: bottom on 5, top on 21\n- Snake: head on 33, tail on 9", "5>21 33>9"],
  ["[06/01, 19:51] Dan: Snake on 33 down to 9", "33>9?"],
  ['{"moves": [{"from": 2, "to": 5}]}', "2>5?"],
  ["Snakes: 33 to 9\n\nTake-aways:\n8 - 3\n11 - 6", "33>9"],
  ["5 -> 21\nNo hay escalera de 7 a 30.\n7'den 30'a merdiven yok.", "5>21"],
  ["Whoever reaches 45 wins.\n5 -> 21", "5>21", 45],
  ["Whoever reaches 45 wins.\n5 -> 61", "5>61"],
  ["5. kareden 21. kareye merdiven var.", "5>21"],
  ["Há uma escada da casa 5 para a casa 21.", "5>21"],
  ["Un serpent descend de la case 33 à la case 9.", "33>9"],
  ["Eine Leiter führt von Feld 5 auf Feld 21.", "5>21"],
  ["Ada ular dari kotak 33 ke kotak 9.", "33>9"],
  ["५ से २१ तक सीढ़ी है।", "5>21"],
  ["Filas: 5\nColumnas: 8\nEscalera de 5 a 21", "5>21", 40],
  ["Square;Ladder to;Snake to\n5;21;0\n33;;9", "5>21 33>9"],
  ["Square,To\n1,0\n2,5\n3,0\n4,\n5,0\n6,0", "2>5", 6],
  ["note,from,to\n# of legs,5,18", "5>18"],
  ["40\n1\n5 21\n1\n33 9", "5>21 33>9", 40],
  ['{"tiles": [{"id": 5, "action": {"type": "ladder", "target": 21}}]}', "5>21"],
  [
    '\n<?xml version="1.0"?><?pi x?><board><ladder from="&#53;" to="21" note="a &amp; b"/></board>',
    "5>21",
  ],
  ["ours: &up\n  5: 21\nladders: *up", "5>21"],
])("%j is read", (text, jumps, size = 100) => {
  const { read, board } = parse(text);
  expect([written(read), board.size]).toEqual([jumps, size]);
});

test.each([
  ...["null", '"n/a"', "NaN"].map((size) => `{"size": ${size}, "ladders": [[5, 21]]}`),
  "Pupil,Reading,Spelling\nFirst,14,19\nSecond,16,8",
  '{"rows": 9, "columns": 9, "cells": [{"x": 1, "y": 2}]}',
  `a: &a [${"1,".repeat(50)}]\nb: &b [${"*a,".repeat(50)}]\nc: [${"*b,".repeat(50)}]`,
])("%j is refused", (text) => expect(() => parse(text)).toThrow(Problem));

test("each jump names its sentence, and an unused number is listed though its line was used", () => {
  expect(parse("Our game\nThere is a ladder from 5 to 21. Bring 2 dice.", 30)).toMatchObject({
    read: [{ line: 2, text: "There is a ladder from 5 to 21.", from: 5, to: 21, sure: true }],
    ignored: [{ line: 2, text: "Bring 2 dice." }],
    sizeSource: "parameter",
  });
  expect(parse("5 21").sizeSource).toBe("default");
  expect(parse("size: 30\n5 21").sizeSource).toBe("text");
});

test("a question column becomes the squares' text", () => {
  const { board, ignored } = parse("Square,To,Question\n4,,2 × 9\n5,21,");
  expect([board.squares, ignored]).toEqual([[{ square: 4, text: "2 × 9" }], []]);
});

test("a variant's own JSON keeps its name and its rules", () => {
  const own = { name: "Year ２", board: { size: 30 }, rules: { entry: [1, 6], overshoot: "win" } };
  expect(parse(JSON.stringify(own))).toMatchObject({ ...own, ignored: [] });
});

test("every number of any text is used or listed", () => {
  const words =
    "ladder|snakes|from|to|and|on|goes|size|squares|Ages|pencils|not|->|-|,|, |:|. |\n|\n|\n\n|(|)|# |von|से|from,to\n".split(
      "|",
    );
  const piece = fc.oneof(
    fc.constantFrom(...words),
    fc.constantFrom("N", "N to N", "\nN -> N\n", "ladder N"),
  );
  let answers = 0;
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14, size: "max" }), (pieces) => {
      // No two numbers are the same, and none can be a count or a list's numbering.
      let next = 20;
      const text = pieces
        .join(" ")
        .replace(/N/g, () => String(++next))
        .replace(/^ *\(? ?\d+[.)]/gm, "");
      let answer;
      try {
        answer = parse(text);
      } catch (error) {
        return void expect(error).toBeInstanceOf(Problem);
      }
      answers++;
      const { read, ignored, board } = answer;
      const serials = text.match(/(?<=(?:ladder|snakes) +)\d+(?=\D+\d+\D+\d+)/g) ?? [];
      const shown = [
        board.size,
        board.columns,
        serials,
        read.map(({ from, to }) => [from, to]),
        ignored.map((quote) => quote.text),
      ];
      expect(shown.join().match(/\d+/g), text).toEqual(
        expect.arrayContaining(text.match(/\d+/g) ?? []),
      );
    }),
    { numRuns: 4000 },
  );
  expect(answers).toBeGreaterThan(500);
});

test("unrelated sentences never change the sure jumps, or add to them", () => {
  const number = fc.integer({ min: 1, max: 99 });
  const sentences = [
    (a, b) => `It suits ages ${a} to ${b}.`,
    (a, b) => `Read pages ${a}-${b} first.`,
    (a, b) => `The bus goes from ${a} to ${b}.`,
    (a, b) => `We scored ${a}, they scored ${b}.`,
    (a, b) => `Attendance rose from ${a} up to ${b}!`,
    (a, b) => `Sınıfta ${a} kız ve ${b} erkek var.`,
    (a, b) => `Der Unterricht dauert von ${a} bis ${b} Uhr.`,
    (a, b) => `Our quilt has ${a} squares and ${b} buttons.`,
  ];
  const unrelated = fc
    .tuple(fc.constantFrom(...sentences), number, number)
    .map(([write, a, b]) => write(a, b));
  const boards = [
    ["Ladders", "5 to 21", "7 to 30", "Snakes", "33 to 9"],
    [
      "There is a ladder from 5 to 21.",
      "There is a ladder from 7 to 30.",
      "A snake goes from 33 to 9.",
    ],
    ["5 -> 21", "7 -> 30", "33 -> 9"],
    ["from,to", "5,21", "7,30", "33,9"],
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...boards),
      fc.array(fc.tuple(fc.nat(5), unrelated), { maxLength: 4 }),
      (board, additions) => {
        const lines = [...board];
        for (const [place, sentence] of additions) lines.splice(place, 0, sentence);
        const sure = parse(lines.join("\n")).read.filter((jump) => jump.sure);
        expect(written(sure)).toBe("5>21 7>30 33>9");
      },
    ),
    { numRuns: 1500 },
  );
});
