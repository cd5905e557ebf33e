import { z } from "@hono/zod-openapi";
import { DEFAULT_ASKING } from "../../engine/asking.ts";
import { QUIZ_LIMITS } from "../../engine/quiz.ts";
import { accuracy, ask } from "./asking.ts";
import { count, userText, visibleText } from "./common.ts";

export const answerText = () => visibleText(QUIZ_LIMITS.answer);
const answerList = () => z.array(answerText()).max(QUIZ_LIMITS.inList);

const question = {
  text: visibleText(QUIZ_LIMITS.text).describe("What is asked."),
  answers: answerList()
    .min(1)
    .describe("Those that are accepted. The first is shown as the solution."),
  wrong: answerList()
    .optional()
    .describe("With these, it is multiple choice, and the choices are both lists together."),
  explanation: userText(QUIZ_LIMITS.text).optional().describe("Shown once it has been answered."),
};

const Question = z.object(question).openapi("Question");
const Ignored = z.array(
  z.object({
    line: z.int().describe("Counted from 1."),
    text: z.string().describe("The row, cut to 200 characters."),
  }),
);

export const QuizDraft = z
  .strictObject({
    name: visibleText(QUIZ_LIMITS.name).optional().describe('Players see it. Default "Quiz".'),
    questions: z
      .array(z.strictObject(question).openapi("QuestionDraft"))
      .min(1)
      .max(QUIZ_LIMITS.questions)
      .describe("Each table meets them in an order of its own."),
    id: z
      .string()
      .optional()
      .describe("Ignored, so that you can fetch a quiz, edit it and post it."),
    ignored: Ignored.optional().describe("Not used. It lets a parsed sheet be sent on as it came."),
  })
  .openapi("QuizDraft");

export const Quiz = z
  .object({
    id: z.string().describe("It gives the answers away, so keep it from the players."),
    name: z.string().describe("The name to show."),
    questions: z.array(Question).describe("As they were sent."),
  })
  .openapi("Quiz");

export const ParsedQuiz = z
  .object({
    name: z.string().optional().describe("Only from a quiz's own JSON."),
    questions: z.array(Question).describe("In the order of the sheet."),
    ignored: Ignored.describe("Each row that is neither a question nor the headings."),
  })
  .openapi("ParsedQuiz");

const COMPUTERS =
  "The per cent of a computer's answers that are right. Live odds take everyone to be as good.";

export const QuizTerms = z
  .object({
    name: z.string().describe("The quiz's name."),
    ask: ask(),
    accuracy: accuracy().describe(COMPUTERS),
  })
  .describe("A quiz and how it is asked, without its id.");

export const QuizChoice = z.strictObject({
  id: z.string().max(64).describe("A stored quiz's id."),
  ask: ask().optional(),
  accuracy: accuracy().optional().describe(`${COMPUTERS} Default ${DEFAULT_ASKING.accuracy}.`),
});

export const RoomQuizChoice = QuizChoice.extend({
  id: QuizChoice.shape.id
    .optional()
    .describe("Leave it out to keep the quiz in the room's `defaults`."),
  name: z
    .string()
    .optional()
    .describe("Ignored, so that `defaults` can be sent back as they came."),
});

const counts = {
  asked: count().describe("The answers given. Time-outs and take-backs do not count."),
  right: count().describe("How many of them were right."),
};

export const AnswerReport = z
  .object({
    members: z
      .array(
        z.object({
          memberId: z.string().describe("The member's id."),
          name: z.string().describe("Their name."),
          ...counts,
        }),
      )
      .describe("Every member, and then anyone who answered and has left."),
    questions: z
      .array(
        z.object({
          text: z.string().describe("The question."),
          ...counts,
          wrongAnswers: z
            .array(
              z.object({
                answer: z.string().describe("As it was most often written."),
                count: count().describe("How often it was given."),
              }),
            )
            .describe("The commonest first."),
        }),
      )
      .describe("Those that were missed most come first."),
  })
  .openapi("AnswerReport");
