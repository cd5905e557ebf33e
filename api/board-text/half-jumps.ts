import type { JumpType } from "../engine/board.ts";
import type { Ends, Evidence, Findings } from "./findings.ts";
import type { Outline } from "./outline.ts";
import { openingIn, type Phrase } from "./pairs.ts";
import { endsIn, has, is, type Token, typeIn } from "./tokens.ts";

const joinsEnds = (gap: Token[]) =>
  endsIn(gap).length > 0 ||
  has(gap, "dash", "arrow", "backArrow", "atOrTo", "at", "link") ||
  gap.some(({ text }) => text === ">");

/** "From,3,8,25" gives one end of several jumps. It is held until a later line gives the other. */
export class HalfJumps {
  readonly #waiting = new Map<JumpType | undefined, { ends: Ends; evidence: Evidence }>();

  constructor(
    private readonly findings: Findings,
    private readonly outline: Outline,
  ) {}

  /** True if the statement was of this kind. */
  read({ tokens, numbers, gaps }: Phrase, evidence: Evidence): boolean {
    const end = openingIn(gaps[0]);
    const isBarePair = numbers.length === 2 && gaps[1]?.length === 0;
    if (!end || isBarePair || gaps.slice(1).some(joinsEnds)) return false;

    const label = typeIn(tokens, this.outline.scope.type);
    // "Start: 1" and "Finish: 100" are about the game.
    const isPreposition = tokens.some(({ text }) => /^(from|to)$/i.test(text));
    const isAboutGame = !label && !this.outline.openBracket && !isPreposition;
    if (numbers.length === 1 && (isAboutGame || is(tokens.at(-1), "stop"))) return true;

    const earlier = this.#waiting.get(label);
    if (earlier) {
      this.#waiting.delete(label);
      this.findings.add({ ...earlier.ends, [end]: numbers }, { ...evidence, label });
    } else this.#waiting.set(label, { ends: { [end]: numbers }, evidence: { ...evidence, label } });
    return true;
  }

  /** Reports those whose other end never came. */
  finish(): void {
    for (const { ends, evidence } of this.#waiting.values()) this.findings.add(ends, evidence);
  }
}
