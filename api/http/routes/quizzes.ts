import { ANSWER_COLUMNS, answersCsv, reportOf } from "../../services/quizzes/report.ts";
import type { Services } from "../../services/services.ts";
import { MAX_QUIZ_BYTES, readUpload } from "../body.ts";
import { CsvQuery, respondWithCsv } from "../csv.ts";
import { json, operation, Reply } from "../operation.ts";
import { AnswerReport, ParsedQuiz, Quiz, QuizDraft } from "../schemas/quizzes.ts";
import { validated } from "../validation.ts";
import { WITHIN_ROOM } from "./rooms.ts";

export const quizRoutes = ({ context, quizzes, parseQuiz }: Services) => [
  operation(
    {
      route: "POST /v1/quizzes",
      operationId: "createQuiz",
      tag: "Quizzes",
      summary: "Store a quiz",
      description:
        "A quiz never changes, and the same content has the same id. The id gives the answers away, so no game, move or room shows it. The body may be up to 1 MiB.",
      body: {
        schema: QuizDraft,
        example: ({ quiz: { name, questions } }) => ({ name, questions }),
      },
      maxBodyBytes: MAX_QUIZ_BYTES,
      answers: {
        201: { ...json("The quiz.", Quiz, ({ quiz }) => quiz), headers: ["Location"] },
      },
    },
    async ({ client, body }) => {
      const quiz = await quizzes.create(client, body);
      return new Reply(quiz, { Location: `/v1/quizzes/${quiz.id}` });
    },
  ),

  operation(
    {
      route: "GET /v1/quizzes/{quizId}",
      operationId: "getQuiz",
      tag: "Quizzes",
      summary: "Get a quiz",
      description: "With its answers. It needs no token.",
      answers: { 200: json("The quiz.", Quiz, ({ quiz }) => quiz) },
    },
    ({ params }) => quizzes.get(params.quizId),
  ),

  operation(
    {
      route: "POST /v1/quizzes/parse",
      operationId: "parseQuiz",
      tag: "Quizzes",
      summary: "Read a quiz from a sheet",
      description:
        "Takes up to 1 MiB of text, in the encodings that a board's may have, and stores nothing. It reads two columns, an answer with decoys, options with a key, the Aiken format, and a quiz's own JSON. Every row is a question, the headings, or in `ignored`. A row with no answer is never guessed.",
      upload: "Question,Answer\n7 × 8,56\nDraw a square,\n",
      answers: {
        200: json("The questions, ready to store.", ParsedQuiz, ({ quiz: { questions } }) => ({
          questions,
          ignored: [{ line: 3, text: "Draw a square," }],
        })),
      },
    },
    async ({ c, client }) => {
      const parsed = await parseQuiz(client, await readUpload(c, MAX_QUIZ_BYTES));
      if (!("json" in parsed)) return parsed;
      const { name, questions } = validated(QuizDraft, parsed.json, "body");
      return { name, questions, ignored: [] };
    },
  ),

  operation(
    {
      route: "GET /v1/rooms/{roomId}/answers",
      ...WITHIN_ROOM,
      tag: "Quizzes",
      operationId: "getAnswerReport",
      summary: "Get who answered what",
      description: "Counts people's answers in all the room's games. Host only.",
      answers: {
        200: json("The report.", AnswerReport, ({ room }) => ({
          members: room.members.map(({ id, name }) => ({
            memberId: id,
            name,
            asked: 3,
            right: 1,
          })),
          questions: [
            { text: "7 × 8", asked: 3, right: 1, wrongAnswers: [{ answer: "54", count: 2 }] },
          ],
        })),
      },
      problems: ["forbidden"],
    },
    ({ access }) => reportOf(context, access),
  ),

  operation(
    {
      route: "GET /v1/rooms/{roomId}/answers.csv",
      ...WITHIN_ROOM,
      tag: "Quizzes",
      operationId: "getAnswersCsv",
      summary: "Download the answers as CSV",
      description:
        "A row for each answer, game by game, in UTF-8 with a byte-order mark. A text that looks like a formula gets an apostrophe in front. Host only.",
      query: CsvQuery,
      answers: {
        200: {
          description: "The answers.",
          media: {
            "text/csv": ({ dealt: { id, players, updatedAt } }) =>
              `${ANSWER_COLUMNS}\r\n${id},1,${players[0]?.memberId},Red,7 × 8,54,false,${updatedAt}\r\n`,
          },
        },
      },
      problems: ["forbidden"],
    },
    async ({ c, access, query }) =>
      respondWithCsv(c, await answersCsv(context, access, query.separator)),
  ),
];
