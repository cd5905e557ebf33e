import { decimalIn, percentIn } from "../../../api/languages/numbers.ts";
import { rangesIn } from "../../../api/languages/problems.ts";
import { t } from "../language.ts";

export const decimal = (value: number, digits?: number) => decimalIn(t, value, digits);

export const decimalMark = () => decimal(0.5, 1).charAt(1);

export const percent = (chance: number, digits?: number) => percentIn(t, chance, digits);

export const ordinal = (place: number) => t("picture.place", { place });

/** "1 to 4, 7 and 9", for numbers in rising order. */
export const ranges = (numbers: number[]) => rangesIn(t, numbers);
