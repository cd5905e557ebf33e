/** Direction marks, joiners and emoji selectors, which stand in and round what was pasted. */
export const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu;

const LEADING_INVISIBLES = new RegExp(`^${INVISIBLE.source}+`, "gmu");
/** Not the wide quotation marks and backslash, which would end a string in data. */
const WIDE = /(?![＂＇＼])[\uff01-\uff5e]/g;
const C_COMMENT = /(?<=^|\s)\/\*[\s\S]*?(?:\*\/|$)/g;
const DOCSTRING = /(?<=^|\n) *"""[^"]*"""(?=\n|$)/g;
const STRUCK_OUT = /~~[^~\n]+~~/g;

/** Spaces in place of the text, so that everything else keeps its offset and its line. */
export const blanked = (text: string) => text.replace(/[^\n]/g, " ");

/**
 * With ordinary spaces, digits and marks, for finding a text's structure. Every character keeps
 * its offset, so what a square says can still be taken from the text as it was written.
 */
export const plainOf = (text: string) =>
  text
    .replace(LEADING_INVISIBLES, blanked)
    .replace(/[^\P{Zs} ]/gu, " ")
    .replace(WIDE, (wide) => wide.normalize("NFKC"));

export const withoutComments = (text: string) =>
  [C_COMMENT, DOCSTRING, STRUCK_OUT].reduce((rest, mark) => rest.replace(mark, blanked), text);
