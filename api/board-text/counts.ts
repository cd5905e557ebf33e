import type { JumpType } from "../engine/board.ts";
import { type Findings, HALF_A_JUMP } from "./findings.ts";
import { PLURALS, typeOfWord, wordsOf } from "./vocabulary.ts";

/** "2 ladders", or "Ladders (2)". */
const COUNT =
  /(?<=^\s{0,9}|[^\d\s>-] ?|\p{L} |- )(?<!\bto |[:=>] )(\d+) (\p{L}+)|(?<!\p{L})(\p{L}+) ?\((\d+)\)/gu;

/** Numbers that say how many jumps there are, and the check that they are right. */
export function countKeeper(findings: Findings) {
  const counts: { line: number; expected: number; of: JumpType | number }[] = [];
  let lastLine = 0;
  /** Lines of two numbers alone, which could be two counts. */
  const bareLines = new Set<number>();

  /** With no type, it counts the jumps that follow. */
  function expect(line: number, expected: number, type?: JumpType): void {
    counts.push({ line, expected, of: type ?? findings.jumps.length });
  }

  function passLine(line: number, text: string): void {
    lastLine = line;
    if (/^\s*\d+[\s,;]+\d+\s*$/.test(text)) bareLines.add(line);
  }

  function withoutCounts(line: number, text: string): string {
    return text.replace(
      COUNT,
      (whole, before?: string, noun?: string, heading?: string, after?: string) => {
        const [word = ""] = wordsOf(noun ?? heading ?? "");
        const type = PLURALS.has(word) && typeOfWord(word);
        if (!type || (word === "slides" && noun)) return whole;
        expect(line, Number(before ?? after), type);
        return `${word}:`;
      },
    );
  }

  /** A lone number passes for a count only if it is right. Otherwise it may be half a jump. */
  function check(): void {
    const { jumps } = findings;
    const starts = counts.flatMap(({ of }) => (typeof of === "number" ? of : []));
    const ofType = (type: JumpType) =>
      new Set(jumps.filter((jump) => jump.type === type).map(({ from }) => from)).size;
    const totals = { ladder: ofType("ladder"), snake: ofType("snake") };
    let order = 0;
    for (const { line, expected, of } of counts) {
      const actual = typeof of === "string" ? totals[of] : (starts[++order] ?? jumps.length) - of;
      // After counted jumps, a count of something else, such as the players' names.
      if (of === jumps.length && of > 0 && starts[0] === 0 && line < lastLine) continue;
      if (typeof of === "number" && starts[0] !== 0) findings.refuse(line, HALF_A_JUMP);
      else if (actual === expected) findings.used.add(line);
      else if (typeof of === "string")
        findings.refuse(
          line,
          `This says ${expected} ${of}s, but ${actual} were found. Correct the count or the list, or begin this line with "# ".`,
        );
      else
        findings.refuse(
          line,
          `${expected} is neither a whole jump nor the number that follow (${actual}). For a board's size, write "size: ${expected}".`,
        );
    }
    const [first, second] = jumps;
    const rest = first && { ...totals, [first.type]: totals[first.type] - 1 };
    const isCounts =
      first &&
      rest &&
      second &&
      [rest.ladder, rest.snake].sort().join() === [first.from, first.to].sort().join();
    if (isCounts && bareLines.has(first.line) && second.line !== first.line)
      findings.refuse(
        first.line,
        'This could be a jump, or how many there are. Write it like "3 -> 22", or remove it.',
      );
  }

  return { expect, passLine, withoutCounts, check };
}
