/** Every error the API can give. Statuses, the OpenAPI responses and the errors page come from here. */
export const PROBLEMS = {
  "malformed-request": {
    status: 400,
    title: "Malformed request",
    remedy: "The request could not be read. Send the whole body, as valid JSON in UTF-8.",
  },
  unauthorized: {
    status: 401,
    title: "Token needed",
    remedy: "Send one of this game's or room's tokens in the header `Authorization: Bearer TOKEN`.",
  },
  forbidden: {
    status: 403,
    title: "Not allowed",
    remedy:
      "A seat's or a member's token only speaks for its holder. Use the host's token. In a room, the host deals again in place of a rematch.",
  },
  "not-found": {
    status: 404,
    title: "Not found",
    remedy:
      "Check the path and the id. A game, room or variant that was deleted does not come back.",
  },
  "method-not-allowed": {
    status: 405,
    title: "Method not allowed",
    remedy: "Use one of the methods in the `Allow` header.",
  },
  "game-over": {
    status: 409,
    title: "The game is over",
    remedy: "The game is finished or abandoned. Ask for a rematch, or create a new game.",
  },
  "stale-state": {
    status: 409,
    title: "The game has moved on",
    remedy: "Fetch the game, then roll with its current `moveCount` if it is still your turn.",
  },
  "not-your-turn": {
    status: 409,
    title: "Not your turn",
    remedy: "Wait until `currentSeat` is your seat, then roll.",
  },
  "nothing-to-take-back": {
    status: 409,
    title: "Nothing to take back",
    remedy: "No roll has been made, or every roll has been taken back already.",
  },
  "too-soon": {
    status: 409,
    title: "Too soon to roll for them",
    remedy: "The player still has time to roll. Wait for the seconds given in `Retry-After`.",
  },
  paused: {
    status: 409,
    title: "The room is paused",
    remedy: "Wait until the room's host lifts the pause.",
  },
  "game-active": {
    status: 409,
    title: "The game is still going",
    remedy: "Finish or abandon the game before you ask for a rematch or deal again.",
  },
  "too-large": {
    status: 413,
    title: "Body too large",
    remedy: "Send a body of at most 64 KiB.",
  },
  "unsupported-media-type": {
    status: 415,
    title: "Unsupported media type",
    remedy: "Send the body uncompressed, with the header `Content-Type: application/json`.",
  },
  "invalid-request": {
    status: 422,
    title: "Invalid request",
    remedy: "Correct each field, parameter or line named in `errors`, and send the request again.",
  },
  "unplayable-variant": {
    status: 422,
    title: "Unplayable variant",
    remedy: "Move or remove jumps near the squares named in `errors`, or change the rules.",
  },
  "simulation-too-large": {
    status: 422,
    title: "Simulation too large",
    remedy: "Ask for fewer games or fewer players, or use the exact odds.",
  },
  "idempotency-key-reused": {
    status: 422,
    title: "Idempotency key reused",
    remedy: "This key was first sent with another body. Use a new key for each new roll.",
  },
  "rate-limited": {
    status: 429,
    title: "Too many requests",
    remedy: "Wait for the seconds given in `Retry-After`, then try again.",
  },
  internal: {
    status: 500,
    title: "Internal error",
    remedy: "Try again. If it keeps happening, give the `X-Request-Id` to whoever runs the server.",
  },
  busy: {
    status: 503,
    title: "Server busy",
    remedy: "Wait for the seconds given in `Retry-After`, then try again.",
  },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** Why a request is refused. Clients word their own messages from these, so none may change. */
export const REASONS = {
  "unknown-field": "The field or parameter is not one that the request has.",
  "bad-value": "The field or parameter is missing, of the wrong type, or outside its limits.",
  "conflicting-fields": "Two fields or parameters do not go together, or one is given twice.",
  "too-many-columns": "There are more columns than squares.",
  "jump-off-board": "A jump starts or ends on a square where it cannot.",
  "jump-goes-nowhere": "A jump ends where it starts.",
  "jump-wrong-way": "A ladder goes down, or a snake goes up.",
  "jumps-share-start": "Two jumps start on one square.",
  "square-off-board": "A special square is not on the board.",
  "square-repeated": "A special square is listed twice.",
  "square-empty": "A special square has neither text nor an effect.",
  "effect-on-finish": "An effect is on the last square.",
  "effect-on-jump": "An effect is on a square that starts a jump.",
  "too-many-sides": "Two dice have over 20 sides.",
  "weights-not-one-per-face": "There are more or fewer weights than faces.",
  "weights-sum": "The weights do not add up to between 1 and 256.",
  "entry-impossible": "The dice cannot make an entry total.",
  "entry-move-needs-entry": "The entering roll is to stop on square 1, but there is no such roll.",
  "doubles-need-two-dice": "Doubles earn a bonus, but there is one die.",
  "third-bonus-needs-bonus": "A third bonus has a penalty, but no roll earns one.",
  "bounce-off-board": "The largest roll could bounce back past the start.",
  "jumps-loop": "Chained jumps go round in a loop.",
  "chain-too-long": "More than ten jumps are chained.",
  "snakes-bar-way": "The snakes on these squares cannot be passed.",
  "no-exact-roll": "From these squares, every roll is too big.",
  "cannot-finish": "A pawn can never finish from these squares.",
  "endless-turn": "On these squares a pawn rolls again for ever.",
  "too-slow": "From these squares a pawn needs over 2,000 rolls on average.",
  "endless-captures": "With this many players, captures make a game too long, or endless.",
  "too-many-jumps": "The generator cannot fit that many jumps tidily.",
  "length-too-long": "The generator found no board that takes so long.",
  "length-too-short": "The generator found no board that is over so soon.",
  "length-with-captures": "No longer given: the generator can aim for a length with captures.",
  "over-budget": "The exact odds would take more than the work budget.",
  "unknown-variant": "No variant has that id.",
  "room-full": "The room has as many members as it can hold.",
  "room-empty": "The room has nobody to deal to.",
  "name-needed": "A newcomer to a room gave no name.",
  "name-taken": "A newcomer asked for a name of their own, and a member has it.",
  "not-a-member": "An id is not that of a member of the room.",
  "cannot-begin-there": "No turn can begin on these squares.",
  "endless-head-starts": "From these head starts, captures would keep the game from ending.",
  "bad-faces": "The faces are not a throw that the game's dice can make.",
  "needs-manual-dice": "This can be done only with manual dice.",
  "needs-server-dice": "This cannot be done with manual dice.",
  "no-exact-odds": "With captures, this many players have no exact figure.",
  "too-many-games": "The simulation would take too many rolls.",
  "not-plain-text": "A board was sent as a file that is not text.",
  "text-too-long": "The text is far longer than any board.",
  "line-too-long": "A line of the text is too long.",
  "no-jumps": "No snake or ladder was found in the text.",
  "half-a-jump": "A jump has only one end.",
  "unclear-numbers": "The numbers could be read in more than one way.",
  "unclear-direction": "A top and a bottom could be a snake or a ladder.",
  "not-a-square": "A square is not a whole number in digits.",
  "not-a-number": "A size, or a count of rows or columns, is not a whole number in digits.",
  "jump-as-date": "A spreadsheet turned a jump into a date.",
  "wrong-count": "The text counts more or fewer snakes or ladders than it lists.",
  "stray-number": "A number alone is neither a jump nor a count of those that follow.",
  "two-sizes": "The board is given two different sizes.",
  "bad-size": "The text gives a size that no board can have.",
  "rows-without-columns": "The text gives rows, but neither columns nor a size.",
  "bad-square-text": "In the text, what a square says is too long, or is not one line.",
  "unknown-effect": "The text names an effect that does not exist.",
  "never-closed": "A bracket or a quotation mark is never closed.",
  "unreadable-xml": "The XML is not well-formed.",
  "table-of-distances": "A table gives how far jumps go, and not where they end.",
  "column-without-heading": "A row has numbers beyond the table's last heading.",
} as const;

export type Reason = keyof typeof REASONS;

/** One thing wrong with a request, and where it is. */
export interface Fault {
  detail: string;
  reason: Reason;
  /** The limits and values that a sentence about it needs. */
  params?: Record<string, number | string | number[]>;
  pointer?: string;
  parameter?: string;
  squares?: number[];
  line?: number;
}

/** What is wrong, before it is known where. */
export type Complaint = Pick<Fault, "reason" | "detail" | "params">;

/** Keeps an answer small when the input is wrong in thousands of places. */
const MAX_FAULTS = 20;

export class Problem extends Error {
  readonly code: ProblemCode;
  readonly faults: Fault[];
  /** In seconds. */
  readonly retryAfter: number | undefined;

  constructor(
    code: ProblemCode,
    detail: string = PROBLEMS[code].remedy,
    options: { faults?: Fault[]; cause?: unknown; retryAfter?: number } = {},
  ) {
    super(detail, { cause: options.cause });
    this.code = code;
    this.faults = options.faults ?? [];
    this.retryAfter = options.retryAfter ?? (code === "busy" ? 1 : undefined);
  }
}

/** A refusal whose `detail` leads with the first fault, for clients that show nothing else. */
export function refusal(code: ProblemCode, faults: Fault[]): Problem {
  const others = faults.length > 1 ? ` (${faults.length - 1} more: see errors.)` : "";
  return new Problem(code, `${faults[0]?.detail}${others}`, {
    faults: faults.slice(0, MAX_FAULTS).map((fault) => ({ ...fault, params: fault.params ?? {} })),
  });
}

export function invalid(fault: Fault): Problem {
  return refusal("invalid-request", [fault]);
}

/** The database is locked or out of reach, as opposed to the server having too much to do. */
export const isOutage = (error: unknown) =>
  error instanceof Problem && error.code === "busy" && error.cause !== undefined;

/** The innermost error. The wrappers around a database error quote the query's values, secrets included. */
export function rootCause(error: unknown): Error & { code?: string } {
  if (!(error instanceof Error)) return new Error(String(error));
  return error.cause === undefined ? error : rootCause(error.cause);
}
