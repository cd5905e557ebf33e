import { runsOf } from "../../../api/engine/board.ts";

export const decimal = (value: number, digits = 0) =>
  value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Never rounds a chance to never or always. */
export function percent(chance: number, digits = 1): string {
  const step = 10 ** -digits;
  const rounded = Number((chance * 100).toFixed(digits));
  if (rounded === 0 && chance > 1e-12) return `<${decimal(step, digits)}%`;
  if (rounded === 100 && chance < 1 - 1e-12) return `>${decimal(100 - step, digits)}%`;
  return `${decimal(rounded, digits)}%`;
}

export const counted = (count: number, noun: string) =>
  `${decimal(count)} ${noun}${count === 1 ? "" : "s"}`;

export const eitherOf = (numbers: number[]) =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(numbers.map(String));

export const capitalised = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

export const squareName = (square: number) => (square === 0 ? "the start" : String(square));

export const allOf = (items: string[]) => new Intl.ListFormat("en-GB").format(items);

/** "1 to 4, 7 and 9", for numbers in rising order. */
export function ranges(numbers: number[]): string {
  const runs = runsOf(numbers);
  return allOf(
    runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.map(String))),
  );
}

export { ordinal } from "../../../api/drawing/legend.ts";
