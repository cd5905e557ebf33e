import fc from "fast-check";
import { expect, test } from "vitest";
import { boardSvg as wordedSvg } from "../../api/drawing/board-svg.ts";
import { CELL, cornerOf, extentOf, MARGIN } from "../../api/drawing/geometry.ts";
import { PAWN_RADIUS, placesOf } from "../../api/drawing/pawns.ts";
import { wrapped } from "../../api/drawing/text.ts";
import { completeBoard } from "../../api/engine/board.ts";
import { wordsIn } from "../../api/languages/catalogues.ts";
import { rasterize } from "../../api/pictures/rasterize.ts";

const boardSvg = (picture) => wordedSvg(picture, wordsIn("en"));

const grids = fc
  .integer({ min: 2, max: 1000 })
  .chain((size) =>
    fc.record({ size: fc.constant(size), columns: fc.integer({ min: 1, max: size }) }),
  );

test("squares zigzag up from the bottom left", () => {
  const cell = (square) =>
    Object.values(cornerOf({ size: 100, columns: 10 }, square)).map(
      (units) => (units - MARGIN) / CELL,
    );
  expect([0, 1, 10, 11, 20, 21, 100].map(cell)).toEqual([
    [0, 10],
    [0, 9],
    [9, 9],
    [9, 8],
    [0, 8],
    [0, 7],
    [0, 0],
  ]);
});

test("every pawn is in the picture, and none covers another", () => {
  fc.assert(
    fc.property(grids, fc.array(fc.nat(2), { minLength: 1, maxLength: 8 }), (grid, positions) => {
      const { width, height } = extentOf(grid);
      const pawns = placesOf(grid, positions).map((place) => ({
        ...place,
        radius: place.scale * PAWN_RADIUS,
      }));
      for (const [seat, { x, y, radius }] of pawns.entries()) {
        expect(Math.min(x, y, width - x, height - y)).toBeGreaterThanOrEqual(radius);
        expect(radius).toBeGreaterThan(10);
        for (const other of pawns.slice(0, seat))
          expect(Math.hypot(x - other.x, y - other.y)).toBeGreaterThanOrEqual(
            radius + other.radius,
          );
      }
    }),
  );
});

test("a board of any shape numbers every square, within 2,048 pixels", () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const svg = boardSvg({
        board: completeBoard({ ...grid, snakes: [{ from: 1, to: 0 }] }),
        title: "",
      });
      expect(svg.match(/>\d+<\/text>/g)).toHaveLength(grid.size);
      expect(svg).not.toContain("NaN");
      for (const side of /width="(\d+)" height="(\d+)"/.exec(svg).slice(1))
        expect(Number(side)).toSatisfy((pixels) => pixels >= 1 && pixels <= 2048);
    }),
  );
});

test("any text stays text, and within its square, below the number", async () => {
  const pieces = fc.constantFrom(
    "W",
    "m",
    "i",
    "İğ",
    " ",
    " ",
    "</svg>",
    "&",
    "Ж",
    "سبعة",
    "🐍",
    "स्वास्थ्य",
    "ख्ख्खा",
    "שלום",
    "12 × 8",
    "Hop on one leg",
  );
  const render = (text) =>
    rasterize(
      boardSvg({ board: completeBoard({ size: 9, squares: [{ square: 5, text }] }), title: "" }),
    );
  const plain = await render("");
  const corner = cornerOf({ size: 9, columns: 3 }, 5);
  await fc.assert(
    fc.asyncProperty(
      fc.array(pieces, { minLength: 1, maxLength: 30, size: "max" }),
      async (parts) => {
        const { pixels, width } = await render(parts.join(""));
        const strays = [];
        for (let at = 0; at < pixels.length; at += 4) {
          const [x, y] = [((at / 4) % width) - corner.x, Math.floor(at / 4 / width) - corner.y];
          const isInside = x >= 0 && x < CELL && y > 30 && y <= CELL;
          if (!isInside && Math.abs(pixels[at] - plain.pixels[at]) > 60) strays.push([x, y]);
        }
        expect(strays).toEqual([]);
      },
    ),
    { numRuns: 60 },
  );
});

test("text is whole if it fits, and otherwise ends in an ellipsis", () => {
  const box = { width: 92, height: 62 };
  const linesOf = (text) => wrapped(text, box).lines.map((line) => line.text);
  expect(wrapped("7 + 5", box)).toMatchObject({ lines: [{ text: "7 + 5" }], fontSize: 24 });
  expect(linesOf("Hop on one leg").join(" ")).toBe("Hop on one leg");
  expect(linesOf("and so on ".repeat(8)).at(-1)).toMatch(/…$/);
  expect(linesOf("Spell photosynthesis")).toEqual(["Spell", "photosynthesis"]);
  expect(linesOf("Donaudampfschifffahrtsgesellschaft")).toEqual([
    expect.stringMatching(/^Donau.*…$/),
  ]);
});

test("in outline, no snake or ladder touches the text on the squares where it begins and ends", async () => {
  const squares = [2, 5, 8, 9].map((square) => ({ square, text: "12 + 8" }));
  const render = (jumps) =>
    rasterize(
      boardSvg({
        board: completeBoard({ size: 12, columns: 3, squares, ...jumps }),
        title: "",
        style: "outline",
      }),
    );
  const plain = await render({});
  const { pixels, width } = await render({
    snakes: [{ from: 8, to: 2 }],
    ladders: [{ from: 5, to: 9 }],
  });
  for (const { square } of squares) {
    const { x, y } = cornerOf({ size: 12, columns: 3 }, square);
    for (let row = y + 74; row < y + 94; row++) {
      const line = (all) => [
        ...all.subarray(4 * (row * width + x + 14), 4 * (row * width + x + 86)),
      ];
      expect(line(pixels)).toEqual(line(plain.pixels));
    }
  }
});

test.each([1, 2, 4, 8])("%i pawns on a square leave its icon in view", async (count) => {
  const { PAWN_RADIUS, placesOf } = await import("../../api/drawing/pawns.ts");
  const { CELL, cornerOf } = await import("../../api/drawing/geometry.ts");
  for (const text of [undefined, "2 + 2"]) {
    const grid = { size: 20, columns: 5, squares: [{ square: 7, effect: "miss-turn", text }] };
    const corner = cornerOf(grid, 7);
    for (const { x, y, scale } of placesOf(grid, Array(count).fill(7)))
      expect(
        Math.hypot(corner.x + CELL - 16 - x, corner.y + 17 - y) - PAWN_RADIUS * scale,
      ).toBeGreaterThan(12);
  }
});
