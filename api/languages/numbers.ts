import type { Words } from "./words.ts";

const withDigits = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const decimalIn = ({ locale }: Words, value: number, digits = 0) =>
  value.toLocaleString(locale, withDigits(digits));

/** Never rounds a chance to never or always. */
export function percentIn({ locale }: Words, chance: number, digits = 1): string {
  const written = (points: number) =>
    (points / 100).toLocaleString(locale, { style: "percent", ...withDigits(digits) });
  const step = 10 ** -digits;
  const rounded = Number((chance * 100).toFixed(digits));
  if (rounded === 0 && chance > 1e-12) return `<${written(step)}`;
  if (rounded === 100 && chance < 1 - 1e-12) return `>${written(100 - step)}`;
  return written(rounded);
}
