/*
 * Every fault that a request can have, in English for programmers. Code gives a kind and its facts,
 * which fill the braces. The part before any dot is the `reason`, which clients test, so none may
 * change. Players are told in the catalogues' words, under `reason.`.
 */
const AS_A_NOTE = 'If it is a note, begin it with "# ".';
const OFF_BOARD =
  "The {type} from {from} to {to} must start on a square from 1 to {last}, and end on one from 0 to {size}.";

export const FAULTS = {
  // Any request
  "unknown-field": "{field} is not a known {noun}. Check its spelling, or leave it out.",
  "bad-value": "{field} {rule}.",
  "bad-value.max": "{field} must be at most {max}.",
  "bad-value.form": "The form must have exactly one field or file.",
  "bad-value.event-id": 'Last-Event-ID must be the id of an event: a whole number, or "end".',
  "bad-value.key": "Idempotency-Key must have 1 to {max} characters. A UUID will do.",
  "bad-value.cursor": "after must be the id of one of this room's games.",
  "bad-value.timer":
    "A timer cannot throw manual dice. Leave turnSeconds out, or let the server roll.",
  "bad-value.no-human": "players needs a human. To watch computers play, run a simulation.",
  "bad-value.computer": 'A computer cannot throw manual dice. List players, all of them "human".',
  "bad-value.no-seed": "dice.seed is required with seeded dice. Any text will do.",
  "bad-value.seed": 'dice.seed is only for seeded dice. Remove it, or set mode to "seeded".',
  "bad-value.no-columns": "A board has at least {min} column.",
  "bad-value.seats": "accuracy must be one number, or one for each of the {players} players.",
  "bad-value.uneven": "With captures, accuracy must be one number for everyone.",
  "conflicting-fields": "{field} is given twice. Give it once.",

  // Boards and rules
  "too-many-columns": "A board of {max} squares has at most {max} columns.",
  "jump-off-board": OFF_BOARD,
  "jump-off-board.may-be-larger": `${OFF_BOARD} If the board is larger, give its size, such as "size: {needed}".`,
  "jump-off-board.in-text": `${OFF_BOARD} ${AS_A_NOTE}`,
  "jump-goes-nowhere": "The jump from {from} to {to} goes nowhere. Move one of its ends.",
  "jump-wrong-way":
    "The {type} from {from} to {to} goes the wrong way. Swap its ends, or make it the other kind.",
  "jumps-share-start": "Two jumps start on {squares}. Keep one.",
  "jumps-share-start.in-text": "Square {from} already starts a jump, on line {other}. Keep one.",
  "square-off-board": "There is no {squares} on the board. Use 1 to {size}.",
  "square-repeated": "There are two entries for {squares}. Give it one.",
  "square-empty": "There is no text and no effect for {squares}. Give it one, or leave it out.",
  "effect-on-finish": "The finish, {squares}, can have no effect.",
  "effect-on-jump": "A jump starts on {squares}, so it can have no effect. Move one of the two.",
  "too-many-sides": "With two dice, sides must be at most {max}.",
  "weights-not-one-per-face":
    "weights has {given} numbers, and the die has {sides} sides. Give one for each.",
  "weights-sum": "weights add up to {sum}. Make it {min} to {max}.",
  "entry-impossible": "The dice cannot make {totals}. Take that out of entry.",
  "entry-move-needs-entry":
    'entryMove "first-square" needs an entry. Give one, or set entryMove to "total".',
  "doubles-need-two-dice":
    'bonusRoll "doubles" needs two dice. Set diceCount to 2, or use "highest".',
  "third-bonus-needs-bonus": 'thirdBonus needs a bonusRoll. Set one, or set thirdBonus to "none".',
  "bounce-off-board":
    'A roll of {largest} could bounce off a board of {size} squares. Use smaller dice, a larger board, or overshoot "stay" or "win".',

  // Variants that cannot be played out
  "jumps-loop": "The jumps on {squares} go round in a loop. Move one, or turn chainJumps off.",
  "chain-too-long":
    "The jumps on {squares} chain more than {max} times. Move one, or turn chainJumps off.",
  "snakes-bar-way": "Snakes bar the way on {squares}. Move one, or add a ladder past them.",
  "no-exact-roll":
    'A pawn can never finish from {squares}, since the dice cannot roll less than {least}. Set overshoot to "bounce" or "win".',
  "cannot-finish":
    "A pawn can never finish from {squares}. Move a jump or change the rules, so that there is a way through.",
  "endless-turn":
    "From {squares} a pawn rolls again for ever. Change the dice, or move a roll-again square.",
  "too-slow":
    "A pawn needs over 2,000 rolls on average to finish from {squares}. Remove snakes, add ladders or use a smaller board.",
  "too-slow.near-finish": "A pawn needs over 2,000 rolls on average to finish from {squares}.",
  "endless-captures":
    "With {players} players, pawns send each other back so often that a game takes over 6,000 rolls on average, or never ends. Use fewer players, a smaller board, or no captures.",
  "over-budget":
    "The odds of this variant take more than the work budget of 1,000,000,000 multiplications. Use a smaller board, smaller dice, fewer snakes or fewer extra rolls.",
  "over-budget.analysis":
    "Solving this board again without each of its {count} jumps takes more than the work budget. Its odds can still be had. Any board of up to {size} squares and {jumps} jumps can be analysed.",

  // The generator and the odds
  "too-many-jumps":
    "{ladders} ladders and {snakes} snakes do not fit tidily on {size} squares. Ask for fewer, or for more squares or rows.",
  "length-too-long":
    "No board of {rounds} rounds was found. The nearest took {nearest}. Ask for more squares, more snakes or fewer ladders.",
  "length-too-short":
    "No board of {rounds} rounds was found. The nearest took {nearest}. Ask for fewer squares, fewer snakes or more ladders.",
  "length-with-captures": "No longer given: the generator can aim for a length with captures.",
  "no-exact-odds":
    "With captures, this many players have no exact figure. Ask /position for a simulated one.",
  "too-many-games":
    "That is more than {rolls} rolls. Ask for at most {max} games with {players} playing, or use the exact odds.",

  // Games and rooms
  "unknown-variant": "There is no variant with that id. GET /v1/variants lists the built-in ones.",
  "cannot-begin-there":
    "No turn can begin on {squares}. Use a square where a pawn can come to rest, short of the finish.",
  "endless-head-starts":
    "From these squares, captures would keep the game from ending. Choose others.",
  "bad-faces":
    "With manual dice, faces must list what you threw: {dice} of the numbers from 1 to {sides}, and no face of weight 0.",
  "needs-manual-dice": "faces is only for manual dice. Leave it out, and the server rolls.",
  "needs-manual-dice.take-back":
    "Only a roll of manual dice can be taken back. The server rolled this game's.",
  "needs-server-dice": "The server cannot throw manual dice. The host can send a roll for anyone.",
  "room-full": "This room is full, with {max} members. Its host can remove one, or open another.",
  "room-empty": "The room is empty. Give out its code, and deal when people have joined.",
  "room-empty.sitting-out":
    "Everyone is sitting out. Clear someone's sitsOut, or list the members to deal.",
  "name-needed": "name is required, as text, to join a room.",
  "name-taken": "A member has that name. Come back with a return code, or leave uniqueName out.",
  "not-a-member": "{field} names someone who is not a member of this room. Use members' ids.",

  // Quizzes
  "unknown-quiz": "There is no quiz with that id. POST /v1/quizzes stores one.",
  "unknown-quiz.kept": "quiz needs an id, since the room has no quiz to keep.",
  "answer-traps":
    "With these questions, a pawn on {squares} might never finish, or would take too long. Change ask, raise accuracy, or use another board.",
  "choice-in-both": "{field} is both an accepted answer and a wrong one. Take it out of one list.",
  "not-a-choice": "answer must be one of the question's choices, as it is written there.",
  "no-questions":
    'No question with an answer was found. Head the columns "Question" and "Answer", or give just those two.',
  "no-questions.json": "This JSON cannot be read. Is it cut short?",
  "too-many-questions": "There are {count} questions, and a quiz holds {max}. Split the sheet.",

  // A board's text
  "not-plain-text":
    "This is not plain text. Save the spreadsheet or document as CSV or text, and send that.",
  "not-plain-text.charset":
    'This cannot be read as "{charset}". Correct the charset in Content-Type, or leave it out.',
  "text-too-long": "This is far longer than any board. Send only the board.",
  "text-too-long.lines": "The text may have at most {max} lines or rows. Send only what is needed.",
  "line-too-long": "This line is too long. Put each jump on a line of its own.",
  "no-jumps": 'No snakes or ladders were found. Write one on each line, such as "3 -> 22".',
  "no-jumps.table":
    'This table holds no board. Head its columns "From" and "To", or "Square" with "Ladder", "Snake" or "Question".',
  "half-a-jump": `This is half a jump. Give both its start and its end, as numbers. ${AS_A_NOTE}`,
  "unclear-numbers": `These numbers could be read in more than one way. Write each jump like "3 -> 22". ${AS_A_NOTE}`,
  "unclear-numbers.ends":
    'It is not clear where this jump starts and ends. Name its fields "from" and "to".',
  "unclear-numbers.range": `This could be a ladder, or the board's first and last squares. Write a ladder with "->", or begin a note with "# ".`,
  "unclear-numbers.counts":
    'This could be a jump, or two counts. Write it like "3 -> 22", or remove it.',
  "unclear-direction": "A top and a bottom could be a snake or a ladder. Say which.",
  "not-a-square": '"{text}" is not a square. Write a whole number, in digits.',
  "not-a-square.in-words": "Write squares as whole numbers, in digits.",
  "not-a-number": '"{field}" must be a whole number, in digits. Correct it, or leave it out.',
  "jump-as-date": 'A spreadsheet turned a jump into the date {text}. Write it like "3 to 22".',
  "wrong-count": `This says {stated} {type}s, but {found} were found. Correct the count or the list. ${AS_A_NOTE}`,
  "stray-number": `{value} is neither a whole jump nor the number that follow ({following}). For a board's size, write "size: {value}".`,
  "two-sizes": "The size is given as {value}, and also as {other}. Keep one.",
  "bad-size": "A board has {min} to {max} squares, not {value}.",
  "rows-without-columns": 'Rows alone do not give a size. Add a line such as "columns: 10".',
  "bad-square-text": "A square's text is one line of up to {max} characters.",
  "unknown-effect": "An effect is roll-again or miss-turn.",
  "never-closed": "A {mark} is never closed. Close it, or remove it. Is the text cut short?",
  "unreadable-xml": "This XML cannot be read. Check its tags, or send the jumps as a list.",
  "table-of-distances":
    'This table gives distances. Give each jump\'s end, in a column headed "to".',
  "column-without-heading":
    "This row has numbers beyond the last heading. Give each column a heading.",
} as const;

export type FaultKind = keyof typeof FAULTS;
export type Reason = Exclude<FaultKind, `${string}.${string}`>;
export type Facts = Record<string, number | string | number[]>;

/** What is wrong, before it is known where. */
export type Complaint = [kind: FaultKind, facts?: Facts];

export interface Where {
  pointer?: string;
  parameter?: string;
  squares?: number[];
  line?: number;
}

/** One thing wrong with a request. */
export interface Fault extends Where {
  detail: string;
  reason: Reason;
  params: Facts;
}

export const reasonOf = (kind: string) => kind.split(".")[0] as Reason;

/** Puts facts in a sentence's braces. */
export const filledIn = (sentence: string, facts: Facts) =>
  sentence.replace(/\{(\w+)\}/g, (braces, name: string) =>
    [facts[name] ?? braces].flat().join(" or "),
  );

/** Squares in rising order, grouped into runs of neighbours. */
export function runsOf(squares: number[]): number[][] {
  const runs: number[][] = [];
  for (const square of squares) {
    const last = runs.at(-1);
    if (last?.at(-1) === square - 1) last.push(square);
    else runs.push([square]);
  }
  return runs;
}

/** "squares 0 to 24, 26 and 31 more" */
function squaresInWords(squares: number[]): string {
  const runs = runsOf(squares);
  const shown = runs
    .slice(0, 6)
    .map((run) => (run.length > 6 ? `${run[0]} to ${run.at(-1)}` : run.join(", ")));
  const hidden = runs.slice(6).flat().length;
  return `square${squares.length > 1 ? "s" : ""} ${shown.join(", ")}${hidden > 0 ? ` and ${hidden} more` : ""}`;
}

/** `#/players/0/name` is `players[0].name`. */
function fieldAt(pointer: string): string {
  const steps = pointer.split("/").slice(1).map(decodeURIComponent);
  const name = steps.join(".").replace(/\.(\d+)(?=\.|$)/g, "[$1]");
  return steps.length > 0 ? name.replaceAll("~1", "/").replaceAll("~0", "~") : "The body";
}

/** `at` is a pointer into the body, or any other place. */
export function fault(kind: FaultKind, facts: Facts = {}, at: string | Where = {}): Fault {
  const where = typeof at === "string" ? { pointer: at } : at;
  const { pointer = "#", parameter = fieldAt(pointer), squares = [], line } = where;
  const sentence = filledIn(FAULTS[kind], {
    field: parameter,
    squares: squaresInWords(squares),
    ...facts,
  });
  const detail = line === undefined ? sentence : `Line ${line}: ${sentence}`;
  return { detail, reason: reasonOf(kind), params: facts, ...where };
}
