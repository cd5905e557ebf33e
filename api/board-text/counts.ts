import type { JumpType } from "../engine/board.ts";
import { AS_A_NOTE, type Findings, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import { typeIn } from "./vocabulary.ts";

/** In a gist: "2 ladders", "ladders ( 2 )" or "ladders : 2". Not the 22 of "3 - 22 snakes". */
const COUNT =
  /(?<!\d|\d - |\d |to |[:=>] )\d+ (?:ladder|snake)s(?! (filler )*to)|(?:ladder|snake)s (?:\( \d+ \)|[a-z ]{0,20}[:=] \d+( ;)?$)/g;
/** "Go from 1 to 100", with no arrow and no ladder. */
const FROM_ONE = /^(?!.*(->|ladder\b|ladders :))\D*1 [a-z ]*(to|-)\D*\d+\D*$/;
const MAY_BE_RANGE = `This could be a ladder, or the board's first and last squares. Write a ladder with "->", or begin a note with "# ".`;
const MAY_BE_COUNTS = 'This could be a jump, or two counts. Write it like "3 -> 22", or remove it.';

/** Numbers that describe the whole board, which can be checked only when it has been read. */
export function countKeeper(findings: Findings) {
  const { jumps } = findings;
  const ofTypes: { line: number; expected: number; type?: JumpType }[] = [];
  /** A number alone counts the jumps between it and the next. */
  const alone: { line: number; expected: number; start: number }[] = [];
  const fromOne = new Set<number>();
  /** Lines with numbers joined as a time or a fraction is. One such pair alone is in doubt. */
  const likeTimes: { line: number; gist: string }[] = [];
  let lastLine = 0;
  let opensWithTwoNumbers = false;

  /** Notes a line's counts, and gives its gist without them. */
  function without(line: number, gist: string): string {
    lastLine = line;
    if (FROM_ONE.test(gist)) fromOne.add(line);
    if (/\d [:/] \d/.test(gist)) likeTimes.push({ line, gist });
    if (jumps.length === 0) opensWithTwoNumbers = /^\d+ ([,;] )?\d+$/.test(gist);
    if (/^\d+$/.test(gist)) {
      alone.push({ line, expected: Number(gist), start: jumps.length });
      return "";
    }
    return gist.replace(COUNT, (count) => {
      ofTypes.push({ line, expected: Number(count.replace(/\D/g, "")), type: typeIn(count) });
      return `${typeIn(count)}s :`;
    });
  }

  function check(): void {
    const starts = { ladder: new Set<number>(), snake: new Set<number>() };
    for (const { type, from } of jumps) starts[type].add(from);
    const verify = (line: number, isRight: boolean, detail: string) =>
      isRight ? findings.used.add(line) : findings.refuse(line, detail);
    for (const { line, expected, type = "ladder" } of ofTypes) {
      const detail = `This says ${expected} ${type}s, but ${starts[type].size} were found. Correct the count or the list. ${AS_A_NOTE}`;
      verify(line, starts[type].size === expected, detail);
    }
    for (const [index, { line, expected, start }] of alone.entries()) {
      const actual = (alone[index + 1]?.start ?? jumps.length) - start;
      const detail = `${expected} is neither a whole jump nor the number that follow (${actual}). For a board's size, write "size: ${expected}".`;
      if (alone[0]?.start !== 0) findings.refuse(line, HALF_A_JUMP);
      // After counted jumps, it may count something else, such as the players' names.
      else if (start === 0 || start < jumps.length || line === lastLine)
        verify(line, actual === expected, detail);
    }
    const [time, rival] = likeTimes;
    if (time && !rival && jumps[1] && /^(both )?\d+ . \d+$/.test(time.gist))
      findings.refuse(time.line, UNCLEAR);
    const range = jumps.find(({ line }) => fromOne.has(line));
    if (range && jumps[1] && jumps.every(({ from, to }) => Math.max(from, to) <= range.to))
      findings.refuse(range.line, MAY_BE_RANGE);
    const [first] = jumps;
    if (!first || !opensWithTwoNumbers) return;
    starts[first.type].delete(first.from);
    const totals = [starts.ladder.size, starts.snake.size];
    if (totals.sort().join() === [first.from, first.to].sort().join())
      findings.refuse(first.line, MAY_BE_COUNTS);
  }

  return { without, check };
}
