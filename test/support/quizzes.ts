/** Every roll from the start lands on a ladder's foot, or on the snake's head at 6. */
export const QUIZ_BOARD = {
  board: {
    size: 20,
    ladders: [1, 2, 3, 4, 5].map((from) => ({ from, to: from + 10 })),
    snakes: [{ from: 6, to: 0 }],
  },
  rules: { overshoot: "win" },
};

export const sums = (count) =>
  Array.from({ length: count }, (_, index) => ({
    text: `Double ${index + 1}?`,
    answers: [`solution ${2 * (index + 1)}.`],
    explanation: `Because of ${index + 1}.`,
  }));

export const solutionTo = ({ text }) => `solution ${2 * Number(/\d+/.exec(text)[0])}.`;

export const quizId = async (api, questions = sums(5), name = "Doubles") =>
  (await api.post("/v1/quizzes", { name, questions })).body.id;

export const answerIn = (game, answer, options) =>
  game.post("/answers", { json: { answer }, ...options });
