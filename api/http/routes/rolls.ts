import { z } from "@hono/zod-openapi";
import { invalid } from "../../problems.ts";
import type { Context } from "../../services/commit.ts";
import type { Access } from "../../services/games/change.ts";
import type { MovesMade } from "../../services/games/receipts.ts";
import { roll } from "../../services/games/roll.ts";
import { takeBack } from "../../services/games/take-back.ts";
import {
  GRACE_SECONDS,
  rollForAbsent,
  SHORT_GRACE_SECONDS,
} from "../../services/games/time-out.ts";
import { type Voice, wordUpdate } from "../../services/games/wording.ts";
import { answer } from "../../services/quizzes/questions.ts";
import type { Services } from "../../services/services.ts";
import { headerOf, type RequestContext } from "../context.ts";
import type { Samples } from "../document/samples.ts";
import { type Answer, json, operation, Reply } from "../operation.ts";
import { AnswerRequest, MoveGuard, RollRequest } from "../schemas/game-requests.ts";
import { GameUpdate } from "../schemas/games.ts";

const MAX_KEY_LENGTH = 255;

const MAKES_MOVES = {
  tag: "Games",
  needsToken: true,
  givesMoves: true,
  headers: z.object({
    "Idempotency-Key": z
      .string()
      .optional()
      .describe(
        "Up to 255 characters, bare or quoted. For 24 hours, a retry with the same key and token gets the first answer and makes no move.",
      ),
  }),
} as const;

const answersWith = (example: (samples: Samples) => unknown) => ({
  201: {
    ...json("The moves made, once they are on disk.", GameUpdate, example),
    headers: ["Idempotent-Replayed"],
  } satisfies Answer,
});

type MakeMoves<Body> = (
  context: Context,
  access: Access,
  body: Body,
  idempotencyKey?: string,
) => Promise<MovesMade>;

const handlerOf =
  <Body>(context: Context, makeMoves: MakeMoves<Body>) =>
  async ({
    c,
    access,
    body,
    voice,
  }: {
    c: RequestContext;
    access: Access;
    body: Body;
    voice: Voice;
  }) => {
    const { update, replayed } = await makeMoves(context, access, body, idempotencyKeyOf(c));
    const headers = replayed ? { "Idempotent-Replayed": "true" } : undefined;
    return new Reply(await wordUpdate(context, access.client, update, voice), headers);
  };

export const rollRoutes = ({ context }: Services) => [
  operation(
    {
      route: "POST /v1/games/{gameId}/rolls",
      ...MAKES_MOVES,
      operationId: "roll",
      summary: "Roll",
      description:
        "One roll for the current seat, then the moves of any computers that follow. A human's bonus roll is a call of its own. It takes the current seat's token, or the host's, which may roll for anyone. A roll that calls for a question makes no move yet, and opens the game's `question`.\n\nThe checks run in this order: the token, a replay of `Idempotency-Key`, then `game-over`, `paused`, `stale-state`, `answer-first` and `not-your-turn`.",
      body: { schema: RollRequest, example: () => ({ expectedMoveCount: 0 }) },
      answers: answersWith(({ rolled }) => rolled),
      problems: [
        "game-over",
        "paused",
        "stale-state",
        "answer-first",
        "not-your-turn",
        "idempotency-key-reused",
      ],
    },
    handlerOf(context, roll),
  ),

  operation(
    {
      route: "POST /v1/games/{gameId}/answers",
      ...MAKES_MOVES,
      tag: "Quizzes",
      operationId: "answer",
      summary: "Answer a question",
      description:
        "Marks the answer to the game's open `question`. It makes one move for the roll and its answer, and then the moves of any computers that follow. It takes that seat's token, or the host's.\n\nA typed answer is right whatever its letter case, spacing, Unicode form or script of digits, and `0,5` is `0.5`. Accents and a minus sign count. A text that is not one of the `choices` is `invalid-request`, and costs nothing.",
      body: { schema: AnswerRequest, example: () => ({ answer: "56" }) },
      answers: answersWith(({ answered }) => answered),
      problems: [
        "game-over",
        "paused",
        "stale-state",
        "nothing-to-answer",
        "not-your-turn",
        "idempotency-key-reused",
      ],
    },
    handlerOf(context, answer),
  ),

  operation(
    {
      route: "POST /v1/games/{gameId}/take-back",
      ...MAKES_MOVES,
      operationId: "takeBack",
      summary: "Take back a roll",
      description:
        "For `manual` dice only. Undoes the latest roll that still stands, with all that it did; called again, it undoes the one before. It takes the host's token, or that of the seat that made the roll. While a question is open, it withdraws that roll and makes no move.\n\nThe take-back is a move of its own, so `moveCount` rises. Its `seat` and `round` are the roll's, and its `from` and `to` are the roll's `to` and `from`.",
      body: { schema: MoveGuard, example: () => ({ expectedMoveCount: 1 }) },
      answers: answersWith(({ takenBack }) => takenBack),
      problems: [
        "forbidden",
        "game-over",
        "paused",
        "stale-state",
        "nothing-to-take-back",
        "idempotency-key-reused",
      ],
    },
    handlerOf(context, takeBack),
  ),

  operation(
    {
      route: "POST /v1/games/{gameId}/time-out",
      ...MAKES_MOVES,
      operationId: "timeOut",
      summary: "Roll for an absent player",
      description: `Does what a turn timer does when it runs out: rolls the rest of the current turn, and marks those moves \`timedOut\`. Any of the game's tokens will do. It is \`too-soon\`, with \`Retry-After\`, until the roll has been with that player for ${GRACE_SECONDS} seconds, or for ${SHORT_GRACE_SECONDS} if their last turn timed out. Not with \`manual\` dice.`,
      body: { schema: MoveGuard, example: () => ({ expectedMoveCount: 0 }) },
      answers: answersWith(({ timedOut }) => timedOut),
      problems: ["game-over", "paused", "stale-state", "too-soon", "idempotency-key-reused"],
    },
    handlerOf(context, rollForAbsent),
  ),
];

function idempotencyKeyOf(c: RequestContext): string | undefined {
  const header = headerOf(c, "idempotency-key");
  const key = header?.replace(/^"(.*)"$/, (_, quoted: string) =>
    quoted.replace(/\\(["\\])/g, "$1"),
  );
  if (key === undefined || (key.length > 0 && key.length <= MAX_KEY_LENGTH)) return key;
  throw invalid("bad-value.key", { max: MAX_KEY_LENGTH }, { parameter: "Idempotency-Key" });
}
