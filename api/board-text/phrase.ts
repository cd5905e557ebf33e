import type { JumpType } from "../engine/board.ts";
import { type Cell, type Ends, HALF_A_JUMP, UNCLEAR } from "./findings.ts";
import { endsIn, isProse, typeIn } from "./vocabulary.ts";

/** What may stand between a jump's two numbers, when nothing names its ends. Not "go back 5". */
const JOINER = /->|^(?!\] \[)([ ,;:|=>()[\]{}-]|ladder|snake|square|a\b)*$|^(\/|\.{2,3})$/;
const OPPOSITE = { from: "to", to: "from", top: "bottom", bottom: "top" } as const;

/** A gist's numbers, and the words round them: `gaps[i]` comes before `numbers[i]`. */
export interface Phrase {
  gist: string;
  numbers: Cell[];
  gaps: string[];
}

export interface Pair {
  ends: Ends;
  label?: JumpType;
}

export function phraseOf(line: number, gist: string): Phrase {
  const parts = gist.split(/(#\S+|-?\d\S*)/);
  return {
    gist,
    numbers: parts.filter((_, index) => index % 2).map((text) => ({ line, text })),
    gaps: parts.filter((_, index) => index % 2 === 0).map((gap) => gap.trim()),
  };
}

/** The jump that a number and the next make, if they make one. */
export function endsAt({ numbers, gaps }: Phrase, index: number): Ends | undefined {
  const [first, second, joiner = ""] = [numbers[index], numbers[index + 1], gaps[index + 1]];
  if (!first || !second) return undefined;
  const [opening, closing] = [endsIn(gaps[index]).at(-1), endsIn(joiner).at(-1)];
  if (closing && closing !== opening)
    return { [opening ?? OPPOSITE[closing]]: [first], [closing]: [second] };
  if (joiner.includes("<-")) return { from: [second], to: [first] };
  return JOINER.test(joiner) ? { from: [first], to: [second] } : undefined;
}

/** For a line that is nothing but pairs: all of them, or what is wrong. */
export function pairsIn(phrase: Phrase, section: JumpType | undefined): Pair[] | string {
  const { gist, numbers, gaps } = phrase;
  // "Ladders: 4, 9" may well be where two of them start.
  const isListOfStarts = /^(?=\D*(ladders|snakes))(?!.*\[ \[)[^\d({]*\d+ , \d+\D*$/.test(gist);
  if (isListOfStarts || numbers.length === 3) return UNCLEAR;
  const labelsFollow = !typeIn(gaps[0]) && /(ladder|snake)\b/.test(gaps.at(-1) ?? "");
  const pairs: Pair[] = [];
  let label = section;
  for (let index = 0; index < numbers.length; index += 2) {
    const [before = "", joiner] = [gaps[index], gaps[index + 1]];
    const ends = endsAt(phrase, index);
    if (index === numbers.length - 1 || gist.endsWith("->")) return HALF_A_JUMP;
    const isRunOn = before === joiner || before === gaps[index - 1] || before.includes("->");
    if (!ends || (index > 0 && isRunOn)) return UNCLEAR;
    label = typeIn(labelsFollow ? gaps[index + 2] : before, label);
    pairs.push({ ends, label: typeIn(joiner, label) });
  }
  return pairs;
}

/** For prose: only where it plainly states a snake or a ladder and its two ends. */
export function statementsIn(phrase: Phrase): Pair[] {
  const { gist, numbers, gaps } = phrase;
  const pairs: Pair[] = [];
  let label: JumpType | undefined;
  let followsPair = false;
  if (/not|no (ladder|snake)/.test(gist)) return pairs;
  for (let index = 0; index < numbers.length; index++) {
    const [before = "", joiner = "", after = ""] = gaps.slice(index, index + 3);
    label = typeIn(before, label);
    const lead = before.split(/ladder|snake|both/).at(-1) ?? "";
    const isListed: boolean = !isProse(lead) && (followsPair || /[a-z]/.test(before));
    const isLed: boolean = isListed || endsIn(before).length > 0 || /(at|square)$/.test(before);
    const isJoined: boolean =
      endsIn(joiner).length > 0 ||
      joiner.includes("->") ||
      (isListed &&
        (/[([]$/.test(before) ? /^[-:,]$/ : /^[-:]$/).test(joiner) &&
        !before.endsWith("at"));
    const [ends, type] = [endsAt(phrase, index), typeIn(joiner, label)];
    const isAside = joiner.includes("stop") || /^(unit|square)/.test(after);
    followsPair = Boolean(ends && type && isLed && isJoined && !isAside);
    if (!ends || !followsPair) continue;
    pairs.push({ ends, label: type });
    index++;
  }
  return pairs;
}
