import { INVISIBLE } from "./plain.ts";

const DIGIT = /\p{Nd}/u;
export const OTHER_DIGIT = /[^\P{Nd}0-9]/gu;
const WRAPPING = /^(?:square )?[='"“‘*#]{0,3}|['"”’*]{1,3}$/gi;
const PLAIN = /^\d{1,9}$/;
/** Not 1.000, which could be a thousand. */
const WHOLE = /^\d{1,9}(?:[.,]00?)?$/;
const SCIENTIFIC = /^\d(?:[.,]\d{1,9})?E\+\d\d$/i;

export const hasDigit = (text = "") => DIGIT.test(text);

/** Unicode keeps each script's digits in order, from a zero. */
export function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** A square as a cell or a value holds it: 7, ७, "07", 7.0, 7E+00 or Excel's ="7". */
export function squareIn(text = ""): number | undefined {
  if (PLAIN.test(text)) return Number(text);
  if (text.length > 40) return undefined;
  const visible = text.replace(INVISIBLE, "").trim();
  const digits = visible.replace(WRAPPING, "").replace(OTHER_DIGIT, plainDigit);
  if (!WHOLE.test(digits) && !SCIENTIFIC.test(digits)) return undefined;
  const square = Number(digits.replace(",", "."));
  return Number.isInteger(square) ? square : undefined;
}
