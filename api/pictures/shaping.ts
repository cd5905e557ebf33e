import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Bidi } from "bidi-js";
import * as harfbuzz from "harfbuzzjs";
import { LRUCache } from "lru-cache";
import { graphemesOf } from "../drawing/text.ts";
import { EMOJI_FONT, TEXT_FONTS } from "./fonts.ts";

/** Every font is scaled to this many units to the em. */
export const EM = 2048;

const EMOJI = /\p{Emoji_Presentation}|\ufe0f|\p{Extended_Pictographic}\u200d/u;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Those that may share a font and a direction, and yet are shaped by different rules. */
const SCRIPTS = [/\p{Script=Arabic}/u, /\p{Script=Hebrew}/u, /\p{L}/u];

export interface Glyph {
  /** 0 is the box that stands for a character that no font has. */
  id: number;
  outline: harfbuzz.SvgPathCommand[];
  x: number;
  y: number;
}

/** A stretch of a line with one font, direction and script. */
interface Run {
  start: number;
  end: number;
  file: string;
  level: number;
  script: number;
}

// Its types describe a default export that its CommonJS build does not have.
const bidi: Bidi = createRequire(import.meta.url)("bidi-js")();
const buffer = new harfbuzz.Buffer();
const fonts = new Map<string, harfbuzz.Font>();
const outlines = new LRUCache<string, Glyph["outline"]>({ max: 500 });

/** A font is read only when a character needs it. */
function fontAt(file: string): harfbuzz.Font {
  let font = fonts.get(file);
  if (!font) {
    font = new harfbuzz.Font(new harfbuzz.Face(new harfbuzz.Blob(readFileSync(file))));
    font.setScale(EM, EM);
    // A variable font would otherwise be drawn in its default weight, which may be a hairline.
    font.setVariations([new harfbuzz.Variation("wght", 700)]);
    fonts.set(file, font);
  }
  return font;
}

export function isReadableFont(file: string): boolean {
  try {
    return new harfbuzz.Face(new harfbuzz.Blob(readFileSync(file))).collectUnicodes().length > 0;
  } catch {
    return false;
  }
}

function fileFor(grapheme: string, extraFonts: string[]): string {
  const needed = Array.from(grapheme.replace(INVISIBLE, ""), (part) => part.codePointAt(0) ?? 0);
  // DejaVu has a few emoji of its own, but cannot join them.
  const files = EMOJI.test(grapheme)
    ? [EMOJI_FONT, ...TEXT_FONTS, ...extraFonts]
    : [...TEXT_FONTS, EMOJI_FONT, ...extraFonts];
  const having = (codes: number[]) =>
    files.find((file) => codes.every((code) => fontAt(file).nominalGlyph(code)));
  return having(needed) ?? having(needed.slice(0, 1)) ?? TEXT_FONTS[0];
}

/** From left to right. */
function runsOf(text: string, extraFonts: string[]): Run[] {
  // bidi-js takes each half of a surrogate pair for a Latin letter, where an emoji has no direction.
  const directed = text.replace(/[\u{1f000}-\u{1faff}\u{e0000}-\u{e007f}]/gu, "**");
  const embedding = bidi.getEmbeddingLevels(directed);
  const runs: Run[] = [];
  for (const grapheme of graphemesOf(text)) {
    const last = runs.at(-1);
    const start = last?.end ?? 0;
    const end = start + grapheme.length;
    const file = fileFor(grapheme, extraFonts);
    const level = embedding.levels[start] ?? 0;
    const found = SCRIPTS.findIndex((pattern) => pattern.test(grapheme));
    const script = found < 0 && last ? last.script : found;
    if (last?.file === file && last.level === level && last.script === script) last.end = end;
    else runs.push({ start, end, file, level, script });
  }
  const order = bidi.getReorderedIndices(directed, embedding);
  return runs.sort((a, b) => order.indexOf(a.start) - order.indexOf(b.start));
}

function outlineOf(file: string, id: number): Glyph["outline"] {
  const key = `${id} ${file}`;
  const outline = outlines.get(key) ?? fontAt(file).glyphToJson(id);
  outlines.set(key, outline);
  return outline;
}

/** One line's glyphs from left to right, with y upwards from the baseline. */
export function shape(text: string, extraFonts: string[] = []): { glyphs: Glyph[]; width: number } {
  const glyphs: Glyph[] = [];
  let width = 0;
  for (const { start, end, file, level } of runsOf(text, extraFonts)) {
    buffer.reset();
    buffer.addText(text, start, end - start);
    buffer.setDirection(level % 2 ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
    buffer.setFlags(harfbuzz.BufferFlag.REMOVE_DEFAULT_IGNORABLES);
    buffer.guessSegmentProperties();
    harfbuzz.shape(fontAt(file), buffer);
    for (const glyph of buffer.getGlyphInfosAndPositions()) {
      const { codepoint: id, xOffset = 0, yOffset = 0, xAdvance = 0 } = glyph;
      glyphs.push({ id, outline: outlineOf(file, id), x: width + xOffset, y: yOffset });
      width += xAdvance;
    }
  }
  return { glyphs, width };
}
