import { CODE_WORDS, PLACE_WORDS, typeOf, wordsOf } from "./vocabulary.ts";

/** `size` may turn out to be the side of a square board. */
export type Measure = "size" | "squares" | "side" | "rows" | "columns";

const QUALIFIERS =
  /^(board|grid|game|total|number|num|no|n|count|max|last|final|winning|the|is|in|default)$/;
const NAMES: [RegExp, Measure][] = [
  [/^size$/, "size"],
  [/^(side|side length|dimension)$/, "side"],
  [/^(rows?|height)$/, "rows"],
  [/^(col(umn)?s?|width)$/, "columns"],
];

/** What a key or a label measures, such as `TOTAL_SQUARES`. Not `cellSize`, nor `square`. */
export function measureOf(label: string): Measure | undefined {
  const all = wordsOf(label).filter((word) => !CODE_WORDS.has(word));
  const name = all.filter((word) => !QUALIFIERS.test(word)).join(" ");
  if (PLACE_WORDS.has(name) && /s$|^(last|final|winning|max) |count$/.test(all.join(" ")))
    return "squares";
  return NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

/** What a line says of the board's size: in settings, or in a sentence. */
export function measuresIn(text: string): [Measure, number][] {
  const settings = [...text.matchAll(/([^\d]*)(\d+)/gy)].map(
    ([, label = "", value]) => [measureOf(label), Number(value)] as const,
  );
  const isOnlySettings =
    settings.every(([measure]) => measure) &&
    !/[\p{L}]/u.test(text.slice(text.search(/\d\D*$/)).replace(/squares/i, ""));
  if (isOnlySettings)
    return settings.flatMap(([measure, value]) => (measure ? [[measure, value]] : []));

  const words = wordsOf(text);
  if (typeOf(words)) return [];
  const isAboutBoard = words.some((word) => /^(board|grid|size|squares)$/.test(word));
  const grid = /\b(\d\d?) ?(?:x|×|by) ?(\d\d?)\b(?! ?(?:cm|mm|in|=))/i.exec(text);
  if (grid && (isAboutBoard || (words.length <= 1 && words[0] === "x")))
    return [
      ["columns", Number(grid[1])],
      ["rows", Number(grid[2])],
    ];
  const [rows, columns] = [/\b(\d+) rows\b/i, /\b(\d+) columns\b|\brows of (\d+)/i].map((pattern) =>
    pattern.exec(text),
  );
  if (rows && columns)
    return [
      ["rows", Number(rows[1])],
      ["columns", Number(columns[1] ?? columns[2])],
    ];
  const count =
    /(?:^\W{0,4}|\b(?:has|have|over|with|board of|board:|are) )(\d+) squares\b|\b(\d+)[- ]square board|\bnumbered (?:from )?1 ?(?:to|-) ?(\d+)/i.exec(
      text,
    );
  return count && isAboutBoard ? [["squares", Number(count.slice(1).find(Boolean))]] : [];
}
