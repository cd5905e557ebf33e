import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE } from "../engine/board.ts";
import { type Extent, type Findings, fail, type Measure } from "./findings.ts";
import { folded, gistOf, typeIn } from "./vocabulary.ts";

const QUALIFIERS =
  /\b(board|grid|game|total|number|num|no|n|the|is|in|of|default|config|settings|options|const|let|var|int|static|private|public|self|this|define|final(?! (square|cell)))\b/g;
const NAMES: [RegExp, Measure][] = [
  [/^(max )?size$/, "size"],
  [
    /^((max|last|final|winning) (square|cell|pos|position|space|tile)s?|(square|cell|space|tile)(s| count))$/,
    "squares",
  ],
  [/^(side|side length|dimension)$/, "side"],
  [/^(rows?|height)( count)?$/, "rows"],
  [/^(col(umn)?s?|width)( count)?$/, "columns"],
];
const GRID = /\b(\d\d?) ?(?:x|×|by) ?(\d\d?)\b(?! ?(?:cm|mm|in|=))/i;
const SQUARES =
  /(?:^\W{0,4}|\b(?:has|have|over|with|board of|board:|are) )(\d+) squares\b|\b(\d+)[- ]square board|\bnumbered (?:from )?1 ?(?:to|-) ?(\d+)/i;

/** What a key or a label measures, such as `TOTAL_SQUARES`. Not `cellSize`, nor `square`. */
export function measureOf(label: string): Measure | undefined {
  if (!/\p{L}{3}/u.test(label)) return undefined;
  const words = folded(label).replace(/\P{L}+/gu, " ");
  const name = words.replace(QUALIFIERS, "").trim().replace(/ +/g, " ");
  return NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

/** What a line says of the board's size: in settings, or in a sentence. */
export function measuresIn(text: string): [Measure, number][] {
  if (!/\d/.test(text) || !/\p{L}/u.test(text)) return [];
  const [, named = "", wide, high] = /^(\D*)(\d+) ?[,x×] ?(\d+)\W*$/.exec(text) ?? [];
  if (measureOf(named) === "size") return measuresIn(`columns ${wide} rows ${high}`);
  const settings: [Measure, number][] = [];
  for (const [, label = "", value] of text.matchAll(/(\D*)(\d+|$)/gy)) {
    const measure = measureOf(label);
    if (measure && value) settings.push([measure, Number(value)]);
    else if (!value && /^\P{L}*(squares\P{L}*)?$/iu.test(label)) return settings;
    else break;
  }
  const isAboutBoard = /\b(board|grid|size|squares)\b|^[\d\s]+[x×][\d\s]+$/i.test(text);
  const [, across, down] = (isAboutBoard && GRID.exec(text)) || [];
  const rows = down ?? /\b(\d+) rows\b/i.exec(text)?.[1];
  const columns = across ?? /\b\d+(?= columns\b)|(?<=\brows of )\d+/i.exec(text)?.[0];
  const count = isAboutBoard && SQUARES.exec(text)?.slice(1).find(Boolean);
  if (!(count || (rows && columns)) || typeIn(gistOf(text))) return [];
  const sides = rows && columns ? { rows, columns } : { squares: count };
  return Object.entries(sides).map(([name, value]) => [name as Measure, Number(value)]);
}

/** The size that the text gives, in which all that it says must agree, or else the one asked for. */
export function extentOf({ measures, jumps }: Findings, asked: number | undefined): Extent {
  const { size, squares, side, rows, columns } = measures;
  const furthest = jumps.reduce((most, { from, to }) => Math.max(most, from, to), 0);
  // One jump a little past the end is a slip. Jumps far into the size's square show that it is a side.
  const area = (size?.value ?? 0) ** 2;
  const isSide = furthest <= area && furthest > Math.max(2 * Math.sqrt(area), area / 4);
  const edge = side ?? (isSide ? size : undefined);
  const other = edge ? { ...edge, value: edge.value ** 2 } : size;
  const grid = rows && columns && { ...rows, value: rows.value * columns.value };
  const stated = squares ?? other ?? grid;
  const { line, value } = stated ?? { line: 1, value: asked ?? DEFAULT_SIZE };
  if (other && other.value !== value)
    fail(other.line, `This gives ${other.value} squares, not line ${line}'s ${value}. Keep one.`);
  if (value < MIN_SIZE || value > MAX_SIZE)
    fail(line, `A board has ${MIN_SIZE} to ${MAX_SIZE} squares, not ${value}.`);
  if (asked !== undefined && asked !== value)
    fail(line, `This gives ${value} squares, but the request ${asked}. Leave one out.`, "size");
  if (rows && !stated)
    fail(rows.line, 'Rows alone do not give a size. Add a line such as "columns: 10".');
  if (columns && (columns.value < 1 || columns.value > value))
    fail(columns.line, `A board of ${value} squares has 1 to ${value} columns.`);
  return { size: value, columns: (columns ?? edge)?.value, isStated: stated !== undefined };
}
