/* Moodle's Aiken format: the question, lines "A." or "A)", and "ANSWER: B". */
import { roleOf } from "./headings.ts";
import { byPosition } from "./keys.ts";
import { oneLine, questionOf, type Reading } from "./rows.ts";

const OPTION = /^([A-H])[.)]\s+(.+)/i;
const KEY = /^([^:]{1,30}):\s*([A-H](?:\s*,\s*[A-H])*)[.)]?$/i;

function keyIn(line: string): string | undefined {
  const [, label = "", key] = KEY.exec(line) ?? [];
  return key && roleOf(label) === "key" ? key : undefined;
}

/** Undefined if the text is not in this format. */
export function readAiken(text: string): Reading[] | undefined {
  const lines = text.split("\n").map((line, index) => ({ line: index + 1, text: oneLine(line) }));
  const hasKey = lines.some(({ text }) => keyIn(text));
  if (!hasKey || !lines.some(({ text }) => OPTION.test(text))) return undefined;

  const readings: Reading[] = [];
  let stem: Reading[] = [];
  let options: Reading[] = [];
  let isAfterGap = false;
  function passOver(): void {
    for (const line of [...stem, ...options]) readings.push(line);
    [stem, options] = [[], []];
  }

  for (const line of lines) {
    const key = keyIn(line.text);
    const letter = OPTION.exec(line.text)?.[1]?.toUpperCase();
    if (key) {
      const choices = options.map(({ text }) => OPTION.exec(text)?.[2] ?? "");
      const asked = stem
        .map(({ text }) => text)
        .join(" ")
        .replace(/^\d+[.)]\s+/, "");
      const question = questionOf(asked, byPosition({ key, options: choices }), choices);
      if (question) [stem, options] = [[{ ...line, question }], []];
      else options.push(line);
      passOver();
    } else if (stem.length > 0 && letter === "ABCDEFGH"[options.length] && letter)
      options.push(line);
    else if (line.text) {
      // What came before was a title, or a question with no answer.
      if (options.length > 0 || isAfterGap) passOver();
      if (letter && letter !== "A") readings.push(line);
      else stem.push(line);
    }
    isAfterGap = !line.text;
  }
  passOver();
  return readings;
}
