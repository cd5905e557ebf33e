import { ANSWER_COLUMNS, answersCsv, reportOf } from "../../services/quizzes/report.ts";
import type { Services } from "../../services/services.ts";
import { MAX_QUIZ_BYTES, readUpload } from "../body.ts";
import { clientOf } from "../client.ts";
import { CsvQuery, csvHeaders } from "../csv.ts";
import { operation } from "../operation.ts";
import { AnswerReport, ParsedQuiz, Quiz, QuizDraft, QuizParams } from "../schemas/quizzes.ts";
import { pipe, respondWithStream } from "../streams.ts";
import { validated } from "../validation.ts";
import { accessOf } from "./access.ts";
import { ONE_ROOM } from "./rooms.ts";

export const quizRoutes = ({ context, quizzes, parseQuiz }: Services) => [
  operation(
    {
      method: "post",
      path: "/v1/quizzes",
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
        201: {
          description: "The quiz.",
          headers: ["Location"],
          json: { schema: Quiz, example: ({ quiz }) => quiz },
        },
      },
    },
    async ({ c, body }) => {
      const json = await quizzes.create(clientOf(c), body);
      return { status: 201, json, headers: { Location: `/v1/quizzes/${json.id}` } };
    },
  ),

  operation(
    {
      method: "get",
      path: "/v1/quizzes/{quizId}",
      operationId: "getQuiz",
      tag: "Quizzes",
      summary: "Get a quiz",
      description: "With its answers. It needs no token.",
      params: QuizParams,
      answers: {
        200: { description: "The quiz.", json: { schema: Quiz, example: ({ quiz }) => quiz } },
      },
    },
    async ({ params }) => ({ status: 200, json: await quizzes.get(params.quizId) }),
  ),

  operation(
    {
      method: "post",
      path: "/v1/quizzes/parse",
      operationId: "parseQuiz",
      tag: "Quizzes",
      summary: "Read a quiz from a sheet",
      description:
        "Takes up to 1 MiB of text, in the encodings that a board's may have, and stores nothing. It reads two columns, an answer with decoys, options with a key, the Aiken format, and a quiz's own JSON. Every row is a question, the headings, or in `ignored`. A row with no answer is never guessed.",
      upload: "Question,Answer\n7 × 8,56\nDraw a square,\n",
      answers: {
        200: {
          description: "The questions, ready to store.",
          json: {
            schema: ParsedQuiz,
            example: ({ quiz: { questions } }) => ({
              questions,
              ignored: [{ line: 3, text: "Draw a square," }],
            }),
          },
        },
      },
    },
    async ({ c }) => {
      const parsed = await parseQuiz(clientOf(c), await readUpload(c, MAX_QUIZ_BYTES));
      if (!("json" in parsed)) return { status: 200, json: parsed };
      const { name, questions } = validated(QuizDraft, parsed.json, "body");
      return { status: 200, json: { name, questions, ignored: [] } };
    },
  ),

  operation(
    {
      ...ONE_ROOM,
      tag: "Quizzes",
      method: "get",
      path: "/v1/rooms/{roomId}/answers",
      operationId: "getAnswerReport",
      summary: "Get who answered what",
      description: "Counts people's answers in all the room's games. Host only.",
      answers: {
        200: {
          description: "The report.",
          json: {
            schema: AnswerReport,
            example: ({ room }) => ({
              members: room.members.map(({ id, name }) => ({
                memberId: id,
                name,
                asked: 3,
                right: 1,
              })),
              questions: [
                { text: "7 × 8", asked: 3, right: 1, wrongAnswers: [{ answer: "54", count: 2 }] },
              ],
            }),
          },
        },
      },
      problems: ["forbidden"],
    },
    async ({ c, params }) => ({ status: 200, json: await reportOf(context, accessOf(c, params)) }),
  ),

  operation(
    {
      ...ONE_ROOM,
      tag: "Quizzes",
      method: "get",
      path: "/v1/rooms/{roomId}/answers.csv",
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
    async ({ c, params, query }) => {
      const { name, rows } = await answersCsv(context, accessOf(c, params), query.separator);
      return respondWithStream(c, csvHeaders(name), (outlet) => pipe(rows, outlet));
    },
  ),
];
