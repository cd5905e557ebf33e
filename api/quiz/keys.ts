/* A key says which of a row's options are right. */
import { roleOf } from "./headings.ts";
import { essenceOf, isSameChoice } from "./marking.ts";

export interface Keyed {
  key: string;
  /** By column, so some may be empty. */
  options: string[];
}

const LETTERS = "abcdefgh";
/** Longer than this, a key that fits no option is advice and not a slip. */
const LONGEST_SLIP = 20;

/** From 0, for "2", "b", "B)" or "Option 2". */
function positionIn(part: string): number {
  const mark = roleOf(part) === "option" ? (/\w\W*$/.exec(part)?.[0] ?? part) : part;
  const bare = essenceOf(mark).replace(/[.)]$/, "");
  return /^\d$/.test(bare) ? Number(bare) - 1 : bare.length === 1 ? LETTERS.indexOf(bare) : -1;
}

/** Empty unless every part of the key is the position of an option. */
export function byPosition({ key, options }: Keyed): string[] {
  const chosen = key.split(/[,;]/).map((part) => options[positionIn(part.trim())] ?? "");
  return chosen.every(Boolean) ? chosen : [];
}

export function byText({ key, options }: Keyed): string[] {
  const exact = options.filter((option) => isSameChoice(option, key));
  const essence = essenceOf(key);
  return exact.length > 0
    ? exact
    : options.filter((option) => option && essenceOf(option) === essence);
}

/** One way for the whole sheet. A row that fits neither is a slip, and settles only a tie. */
export function readerOfKeys(rows: Keyed[]): typeof byText {
  const fits = rows.map((row) => ({
    isPosition: byPosition(row).length > 0,
    isText: byText(row).length > 0,
    isShort: row.key.length <= LONGEST_SLIP,
  }));
  if (fits.some(({ isPosition, isText }) => isText && !isPosition)) return byText;
  if (fits.some(({ isPosition, isText }) => isPosition && !isText)) return byPosition;
  return fits.some(({ isPosition, isShort }) => isShort && !isPosition) ? byText : byPosition;
}
