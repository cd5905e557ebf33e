/** What a word can say about a board. Any other word is unknown, and puts its jump in doubt. */
export type Meaning =
  | "ladder"
  | "snake"
  /** A snake or a ladder, whichever it is. */
  | "jump"
  /** Stands for a snake or a ladder that has just been named. */
  | "another"
  | "from"
  | "to"
  | "at"
  /** "At" before a jump's start and "to" before its end, like the French "à". */
  | "atOrTo"
  | "top"
  | "bottom"
  | "between"
  | "and"
  /** May stand between two bare numbers, as in a program's `case 3: return 22`. */
  | "link"
  | "motion"
  | "direction"
  | "square"
  | "board"
  /** Several boards, which are more often counted or handed out than described. */
  | "copies"
  | "has"
  | "size"
  | "rows"
  | "columns"
  | "side"
  | "by"
  | "last"
  | "total"
  | "numbered"
  | "wins"
  | "type"
  | "distance"
  /** Heads a column of the squares' text. */
  | "question"
  /** After a number, it shows that the number is no square. */
  | "unit"
  /** A number written as a word. */
  | "spelt"
  /** Denies only the snake or ladder that follows, since it also stands for "number". */
  | "no"
  | "not"
  /** Says that a jump is not on this board. */
  | "aside"
  | "filler";

/** Lists that say more of a meaning. `rides` are the motions of a ladder or a snake: "climb", not "go". */
export const REFINED = {
  ladders: { kind: "ladder", isPlural: true },
  snakes: { kind: "snake", isPlural: true },
  squares: { kind: "square", isPlural: true },
  rides: { kind: "motion", isRide: true },
} as const;

/** Words are split at spaces. Case and Latin accents do not matter. */
export type WordList = Partial<Record<Meaning | keyof typeof REFINED, string>> & {
  /** Whether "from", "to" and "at" come after their number. */
  hasPostpositions?: boolean;
};
