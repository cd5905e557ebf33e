import { rangesIn } from "../../../api/languages/problems.ts";
import { t } from "../language.ts";

const withDigits = (digits: number) => ({
  minimumFractionDigits: digits,
  maximumFractionDigits: digits,
});

export const decimal = (value: number, digits = 0) =>
  value.toLocaleString(t.locale, withDigits(digits));

/** Never rounds a chance to never or always. */
export function percent(chance: number, digits = 1): string {
  const written = (points: number) =>
    (points / 100).toLocaleString(t.locale, { style: "percent", ...withDigits(digits) });
  const step = 10 ** -digits;
  const rounded = Number((chance * 100).toFixed(digits));
  if (rounded === 0 && chance > 1e-12) return `<${written(step)}`;
  if (rounded === 100 && chance < 1 - 1e-12) return `>${written(100 - step)}`;
  return written(rounded);
}

export const ordinal = (place: number) => t("picture.place", { place });

/** "1 to 4, 7 and 9", for numbers in rising order. */
export const ranges = (numbers: number[]) => rangesIn(t, numbers);
