import { invalid } from "../problems.ts";
import { faultOn } from "./findings.ts";

// Each limit is well above what the largest board needs. Together they keep reading quick.
const MAX_LINES = 10_000;
const MAX_PROSE = 1500;
const MAX_DIGITS = 40;

/** Returns the text with its padding cut down, since two spaces say as much as fifty. */
export function withinLimits(text: string): string {
  const lines = text.split("\n").map((line) => line.replace(/ {3,}/g, "  "));
  const refuse = (index: number, detail: string) => invalid(faultOn(index + 1, detail));
  for (const [index, line] of lines.entries()) {
    if (index >= MAX_LINES && /\d/.test(line))
      throw refuse(index, `A board is written in at most ${MAX_LINES} lines.`);
    if (line.split(/\d/).some((stretch) => stretch.length > MAX_PROSE))
      throw refuse(index, `Over ${MAX_PROSE} characters go by with no square. Shorten the line.`);
    if (line.split(/\D/).some((digits) => digits.length > MAX_DIGITS))
      throw refuse(index, `A number of over ${MAX_DIGITS} digits is not a square.`);
  }
  return lines.slice(0, MAX_LINES).join("\n");
}
