import type { GameRecord } from "../../../db/store.ts";
import { articleOf } from "../../article/article.ts";
import { markdownOf } from "../../article/markdown.ts";
import { secretFromSeed } from "../../dice/dice.ts";
import { DEFAULT_ASKING } from "../../engine/asking.ts";
import { startingState, takeBackOf } from "../../engine/game.ts";
import type { Rules } from "../../engine/rules.ts";
import { type Course, courseOf } from "../../engine/step.ts";
import { checkedSetup } from "../../engine/variant.ts";
import { generate } from "../../generator/generate.ts";
import { wordsIn } from "../../languages/catalogues.ts";
import { SERVER } from "../../load/client.ts";
import { analyse } from "../../odds/analysis.ts";
import { chainOf } from "../../odds/exact/chain.ts";
import { headStarts } from "../../odds/exact/head-starts.ts";
import { solve } from "../../odds/exact/solve.ts";
import { liveOddsAfresh } from "../../odds/live.ts";
import { occupancyOf } from "../../odds/occupancy.ts";
import { simulatorOf } from "../../odds/simulation/simulator.ts";
import { newSeat } from "../../services/games/create.ts";
import { CSV_COLUMNS, csvRows } from "../../services/games/csv.ts";
import { playOn } from "../../services/games/turns.ts";
import { updateView as factsOf, gameView } from "../../services/games/views.ts";
import { PLAIN_VOICE, withText } from "../../services/games/wording.ts";
import { exactOddsOf } from "../../services/odds/odds.ts";
import { simulatedOddsOf } from "../../services/odds/simulations.ts";
import { quizOf } from "../../services/quizzes/quizzes.ts";
import { roomView } from "../../services/rooms/room.ts";
import { type VariantDraft, variantOf } from "../../services/variants/variants.ts";

const RED = newSeat({ name: "Red", isNamed: true, type: "human", start: 0 });
const BLUE = { ...RED, name: "Blue" };

const QUESTION = { text: "7 × 8", answers: ["56"] };
const QUIZ = quizOf({ name: "Times tables", questions: [QUESTION] });

const updateView = (rules: Rules, played: Parameters<typeof factsOf>[0]) =>
  withText(factsOf(played), rules, PLAIN_VOICE);

/** The reference's examples, played and solved by the real code on a board small enough to print. */
export async function createSamples() {
  const draft: VariantDraft = {
    name: "Garden path",
    board: { size: 12, columns: 4, ladders: [{ from: 2, to: 7 }], snakes: [{ from: 10, to: 3 }] },
    rules: { overshoot: "win" },
  };
  const variant = variantOf(draft);
  const course = courseOf(variant);
  const createdAt = Date.UTC(2026, 0, 15, 9, 30);
  const game: GameRecord = {
    id: "5f0c1e9a7b3d4c28a6e1f09b2d7c4a83",
    variantId: variant.id,
    quizId: null,
    quiz: null,
    version: 1,
    status: "active",
    seats: [RED, { ...BLUE, type: "computer" }],
    state: startingState(course, 2),
    partyId: "",
    roomId: null,
    table: null,
    paused: false,
    resumedAt: null,
    turnSeconds: null,
    deadline: null,
    endedAt: null,
    diceMode: "fair",
    secret: secretFromSeed("demo"),
    rematchId: null,
    createdAt,
    updatedAt: createdAt,
  };
  const played = await playOn(
    SERVER,
    course,
    { ...game, version: 2, updatedAt: createdAt + 4000 },
    {},
  );
  const timedOut = await playOn(SERVER, course, { ...game, version: 2 }, "timeout");
  const rolled = updateView(variant.rules, played);
  const plan = { games: 10_000, players: 2, seed: 7 };
  const solution = solve(variant);
  const member = { id: "9a3e5c71f0d24b86a7c1e4d03b6f2958", name: "Red", reference: null };
  const room = {
    id: "c41d7e0b92a85f36d1b04e7a9c2f5863",
    version: 3,
    name: "Class 3B",
    code: "K7QM2XWD",
    codeMadeAt: createdAt,
    members: [{ ...member, gameId: game.id, played: 0, wins: 0, returns: 0, sitsOut: false }],
    paused: false,
    membersMayDeal: false,
    defaults: { finish: "all" as const },
    lastTable: 1,
    createdAt,
    updatedAt: createdAt,
  };
  const seats = game.seats.with(0, newSeat(RED, member.id));
  const state = startingState(course, 2, "all");
  const table = await playOn(SERVER, course, {
    ...game,
    seats,
    state,
    roomId: room.id,
    table: 1,
    turnSeconds: 30,
  });
  const order = { size: 12, columns: 4, players: 2, seed: 7 };
  const setup = checkedSetup({ board: order, rules: {} });
  const { solo, races } = solution;
  const article = articleOf(wordsIn(), variant, { solo, ofTwo: races[1], ofFour: races[3] });
  return rounded({
    quiz: QUIZ,
    answered: await answeredSample(course, game),
    article,
    markdown: markdownOf(article),
    order,
    generated: {
      ...generate({ ...order, setup, ladders: 1, snakes: 1 }),
      rules: setup.rules,
      seed: order.seed,
    },
    headStarts: {
      variant: variant.id,
      players: 2,
      seat: 0,
      starts: headStarts(chainOf(course), 2, 0),
    },
    occupancy: { variant: variant.id, turns: 1, chances: occupancyOf(chainOf(course), 1) },
    analysed: { variant: variant.id, ...analyse(variant) },
    room: roomView(room, createdAt),
    dealt: gameView(table.game),
    draft,
    variant,
    rolled,
    timedOut: updateView(variant.rules, timedOut),
    takenBack: await takenBackSample(course, game),
    opened: updateView(variant.rules, { game, moves: [] }),
    abandoned: gameView({
      ...played.game,
      status: "abandoned",
      version: 3,
      endedAt: played.game.updatedAt,
    }),
    csv: `${CSV_COLUMNS}\r\n${csvRows(rolled.moves, ["Red", "Blue"], "comma")}`,
    exact: exactOddsOf(solution, variant.id, 2),
    simulated: simulatedOddsOf(variant.id, plan, simulatorOf(variant)({ ...plan, index: 0 })),
    live: liveOddsAfresh(chainOf(course), played.game.state),
  });
}

/** Red enters a 5 with real dice, and takes it back. */
async function takenBackSample(course: Course, opened: GameRecord) {
  const game: GameRecord = { ...opened, seats: [RED, BLUE], diceMode: "manual", secret: null };
  const rolled = await playOn(SERVER, course, game, { faces: [5] });
  const moves = rolled.moves.map((roll) => ({ ...roll, ...takeBackOf(roll, rolled.game.state) }));
  const state = { ...game.state, moveCount: 2 };
  return updateView(course.rules, { game: { ...game, state, version: 3 }, moves });
}

/** Red lands on the ladder, and earns the climb. */
async function answeredSample(course: Course, opened: GameRecord) {
  const open = {
    faces: [2],
    entropy: "",
    askedAt: 0,
    question: QUESTION,
    choices: null,
    numberPad: { minus: false, decimal: false },
  };
  const quiz = { name: QUIZ.name, ...DEFAULT_ASKING, asked: 0, open };
  const game = { ...opened, seats: [RED, BLUE], quiz, version: 3 };
  return updateView(
    course.rules,
    await playOn(SERVER, { ...course, asking: quiz }, game, { isRight: true }),
  );
}

export type Samples = Awaited<ReturnType<typeof createSamples>>;

export function rounded<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_, item) =>
    typeof item === "number" && !Number.isInteger(item) ? Number(item.toPrecision(6)) : item,
  );
}
