const FONT_SIZES = [24, 21, 18, 15, 13];
const LEADING = 1.14;
/** A word that is too long for its line is narrowed this far, and then cut short. It is never broken. */
const MOST_SQUEEZE = 0.6;
/** These have no spaces, and a line may end anywhere. */
const BREAKS_ANYWHERE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}\p{Extended_Pictographic}]/u;

const WIDEST = 1.27;
/** Widths in the PNG's fonts, in ems, rounded up. The site's font is narrower. */
const WIDTHS: [RegExp, number][] = [
  [/\ufe0f|\u20e3/u, WIDEST],
  [/^[ iıjlI.,'!|]/u, 0.4],
  [/^[frt:;()[\]/\\"-]/u, 0.5],
  [/^[mwMW%@ÆæŒœЖШЩЮФМЫжшщюфы…—]/u, 1.12],
  [/^[\p{Lu}+×÷−=<>#&]/u, 0.85],
  [/^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{Script=Hebrew}\d?]/u, 0.72],
  [/^\p{Script=Arabic}/u, 0.8],
];
/** A Devanagari syllable is as wide as its parts: half letters, whole letters, and vowel signs beside them. */
const DEVANAGARI_WIDTHS: [RegExp, number][] = [
  [/\p{L}\u093c?\u094d(?=\p{L})/gu, 0.62],
  [/[आऑ-औॠ]/gu, 1.16],
  [/[गटठडतदनपवह]|र(?![\u0941\u0942])/gu, 0.68],
  [/\p{L}/gu, 0.9],
  [/\p{Mc}/gu, 0.3],
  [/[\p{N}\p{P}]/gu, 0.7],
];
const RIGHT_TO_LEFT = /^\P{L}*[\p{Script=Arabic}\p{Script=Hebrew}]/u;

export const escapeText = (text: string) =>
  text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const unescapeText = (text: string) =>
  text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));

let segmenter: Intl.Segmenter | undefined;

export function graphemesOf(text: string): string[] {
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

function syllableEms(syllable: string): number {
  let ems = 0;
  let rest = syllable;
  for (const [pattern, width] of DEVANAGARI_WIDTHS) {
    ems += width * (rest.match(pattern)?.length ?? 0);
    rest = rest.replace(pattern, "");
  }
  return ems || WIDEST;
}

function emsOf(grapheme: string): number {
  if (/^\p{Script_Extensions=Devanagari}/u.test(grapheme)) return syllableEms(grapheme);
  return WIDTHS.find(([pattern]) => pattern.test(grapheme))?.[1] ?? WIDEST;
}

/** In ems. */
export const widthOf = (text: string) =>
  graphemesOf(text).reduce((sum, grapheme) => sum + emsOf(grapheme), 0);

/** As much of the text's start as fits. */
function headOf(text: string, ems: number): string {
  let used = 0;
  return graphemesOf(text)
    .filter((grapheme) => {
      used += emsOf(grapheme);
      return used <= ems;
    })
    .join("");
}

export const cutShort = (text: string, ems: number) =>
  widthOf(text) <= ems ? text : `${headOf(text, ems - emsOf("…")).trimEnd()}…`;

function linesOf(words: { word: string; width: number }[], ems: number): string[] {
  const lines: string[] = [];
  let used = Number.POSITIVE_INFINITY;
  for (let { word, width } of words) {
    if (used + emsOf(" ") + width <= ems) {
      lines.push(`${lines.pop()} ${word}`);
      used += emsOf(" ") + width;
      continue;
    }
    while (width > ems && BREAKS_ANYWHERE.test(word)) {
      const head = headOf(word, ems);
      // One syllable can be wider than the line.
      if (!head) break;
      lines.push(head);
      word = word.slice(head.length);
      width = widthOf(word);
    }
    lines.push(word);
    used = width;
  }
  return lines;
}

/** In the largest size at which it fits; else in the smallest, narrowed or cut short if need be. */
export function wrapped(text: string, box: { width: number; height: number }) {
  const words = text
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => ({ word, width: widthOf(word) }));
  const mostLines = (size: number) => Math.floor(box.height / (size * LEADING));
  const fits = (size: number) =>
    words.every(({ width }) => width * size <= box.width) &&
    linesOf(words, box.width / size).length <= mostLines(size);
  // A sum reads better on one line, a little smaller.
  const onOneLine = FONT_SIZES.slice(0, 3).find((size) => widthOf(text) * size <= box.width);
  const fontSize = onOneLine ?? FONT_SIZES.find(fits) ?? Math.min(...FONT_SIZES);
  const ems = box.width / fontSize;
  const whole = linesOf(words, ems);
  const rest = whole.splice(mostLines(fontSize)).join(" ");
  if (rest) whole.push(`${whole.pop()} ${rest}`);
  const shown = whole.map((line) =>
    cutShort(line, (line.includes(" ") ? ems : ems / MOST_SQUEEZE) + 1e-9),
  );
  const lines = shown.map((line) => ({
    // Each line is laid out alone, so it has to be told which way the whole text runs.
    text: RIGHT_TO_LEFT.test(text) ? `\u200f${line}\u200f` : line,
    width: Math.min(box.width, widthOf(line) * fontSize),
    squeeze: Math.min(1, ems / widthOf(line)),
  }));
  return {
    lines,
    isCut: shown.some((line, index) => line !== whole[index]),
    fontSize,
    lineHeight: fontSize * LEADING,
  };
}
