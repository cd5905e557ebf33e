import { type Facts, type Fault, fault, filledIn } from "./faults.ts";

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
  "answer-first": {
    status: 409,
    title: "A question is open",
    remedy: "Answer the game's `question` before you roll again.",
  },
  "nothing-to-answer": {
    status: 409,
    title: "No question is open",
    remedy: "It was answered, timed out or taken back, or none was asked. Fetch the game.",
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
    remedy: "Send a body of at most 64 KiB, or 1 MiB for a quiz.",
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

/** What to say where a code's own remedy is too general. The part before the dot is the code. */
const CASES = {
  "malformed-request.cut-short": "The body was cut short. Send it again.",
  "malformed-request.json": "The body is not valid JSON. Correct it and send it again.",
  "malformed-request.json-at":
    "The body is not valid JSON (at character {position}). Correct it and send it again.",
  "malformed-request.encoding": "The body is not UTF-8. Correct it and send it again.",
  "malformed-request.form": "The form could not be read. Send the file itself as the body.",
  "malformed-request.address": "The address or the Host header is not valid. Correct it.",
  "malformed-request.slow": "The request took too long to arrive. Send it again.",
  "malformed-request.headers": "The address and headers are too long. Keep them under 16 KiB.",
  "malformed-request.http": "This is not a whole HTTP request. Check it, and send it again.",
  "unauthorized.game":
    "That is not one of this game's tokens. The host can give your seat a new one.",
  "unauthorized.table": "That is not one of this game's tokens. Use it at your own table.",
  "unauthorized.room":
    "That is not one of this room's tokens. Join with its code, or ask its host for a return code.",
  "unauthorized.seat-token":
    "That is a seat's token, which works only in its own game. A room takes its host's or a member's.",
  "forbidden.not-host": "Only the host can do this. Use the host's token.",
  "forbidden.other-member": "Only the host can do this for someone else.",
  "forbidden.in-room": "This game is in a room. Its host can deal again.",
  "forbidden.take-back": "Only seat {seat}, which made that roll, or the host can undo it.",
  "not-found.call": "There is no such call. {basePath}/openapi.yaml lists them all.",
  "not-found.site": "The site is not built. Run `npm run build`, then start again.",
  "not-found.metrics": "Metrics are off. Start the server with METRICS=true.",
  "not-found.game": "There is no game with this id. Check the id, or create a new game.",
  "not-found.rematch": "This game's rematch was deleted. Create a new game.",
  "not-found.seat": "There is no seat {seat}. This game's seats are 0 to {last}.",
  "not-found.room": "There is no room with this id. Check the id, or open a room.",
  "not-found.member": "This room has no member with that id.",
  "not-found.quiz": "There is no quiz with this id. Check the id, or store the quiz again.",
  "not-found.code": "No open room has this code. Check it, or ask for a new one.",
  "not-found.variant":
    "There is no variant with this id. GET /v1/variants lists the built-in ones.",
  "method-not-allowed.call": "This path takes {allowed}.",
  "method-not-allowed.page": "This path takes {allowed}. The API's calls are under /v1.",
  "game-over.status": "The game is {status}. Ask for a rematch, or create a new game.",
  "game-over.won": "The game already has a winner, so there is nothing to abandon.",
  "stale-state.count":
    "The game's moveCount is {moveCount}, not {expected}. Fetch the game, and decide again.",
  "not-your-turn.seat": "It is {color}'s turn (seat {currentSeat}). Wait for yours.",
  "nothing-to-take-back.left":
    "Seat {seat} has finished and left, so nobody could throw that roll again.",
  "too-soon.seconds": "Seat {seat} has {retryAfter} s more to roll.",
  "game-active.everyone": "Everyone is in a game. Wait for it to end, or abandon it.",
  "game-active.listed": "A member that you listed is in a game. Wait for it to end, or abandon it.",
  "unsupported-media-type.compressed": "Send the body uncompressed.",
  "rate-limited.requests": "The limit is {limit} requests a minute. Try again in {retryAfter} s.",
  "rate-limited.storage":
    "The limit is {megabytes} MB of stored games, boards and quizzes a minute. Try again in {retryAfter} s.",
  "rate-limited.codes": "Too many wrong codes came from this address. Try again in {retryAfter} s.",
  "busy.limit": "The server has too many {what}. Try again shortly.",
  "busy.contended": "Too many changes arrived at once. Try again shortly.",
  "busy.stopping": "The server is stopping. Try again shortly.",
  "busy.stopped": "The work was stopped. Try again shortly.",
  "busy.database": "The database is locked, full or out of reach. Try again shortly.",
} satisfies Record<`${ProblemCode}.${string}`, string>;

export type ProblemKind = ProblemCode | keyof typeof CASES;

/** Keeps an answer small when the input is wrong in thousands of places. */
const MAX_FAULTS = 20;

/** Made by `problem`, `refusal` or `invalid`, so that no sentence is written at a `throw`. */
export class Problem extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly faults: Fault[] = [],
    /** `retryAfter`, in seconds, becomes a header. */
    readonly facts: Facts = {},
    cause?: unknown,
  ) {
    super(detail, { cause });
  }
}

export function problem(kind: ProblemKind, facts: Facts = {}, cause?: unknown): Problem {
  const code = kind.split(".")[0] as ProblemCode;
  const sentences: Partial<Record<ProblemKind, string>> = CASES;
  const detail = filledIn(sentences[kind] ?? PROBLEMS[code].remedy, facts);
  return new Problem(
    code,
    detail,
    [],
    code === "busy" ? { retryAfter: 1, ...facts } : facts,
    cause,
  );
}

/** Its `detail` leads with the first fault, for clients that show nothing else. */
export function refusal(code: ProblemCode, faults: Fault[]): Problem {
  const others = faults.length > 1 ? ` (${faults.length - 1} more: see errors.)` : "";
  return new Problem(code, `${faults[0]?.detail}${others}`, faults.slice(0, MAX_FAULTS));
}

export const invalid = (...one: Parameters<typeof fault>) =>
  refusal("invalid-request", [fault(...one)]);

export const isUnplayable = (error: unknown): error is Problem =>
  error instanceof Problem && error.code === "unplayable-variant";

/** The database is locked or out of reach, as opposed to the server having too much to do. */
export const isOutage = (error: unknown) =>
  error instanceof Problem && error.code === "busy" && error.cause !== undefined;

/** The innermost error. The wrappers around a database error quote the query's values, secrets included. */
export function rootCause(error: unknown): Error & { code?: string } {
  if (!(error instanceof Error)) return new Error(String(error));
  return error.cause === undefined ? error : rootCause(error.cause);
}
