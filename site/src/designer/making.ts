import type { Ask } from "../../../api/engine/asking.ts";
import { ApiError, answerOf, api, asApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import type { Board, Rules } from "../api/types.ts";
import { ANSWER_SECONDS } from "../components/pace.ts";
import { t } from "../language.ts";
import { lessonLength, questionsATurn } from "../quiz/lesson-length.ts";
import { columnsForFullRows, type Draft, rulesOf, withBoard } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { DESIGN_TROUBLE, worded } from "./refusals.ts";
import { carriedOver } from "./texts.ts";

/** Ladders and snakes, as multiples of the usual number, when those cannot make the length. */
const MIXES: Record<string, number[][]> = {
  "length-too-long": [
    [0.67, 1.34],
    [0.34, 2],
  ],
  "length-too-short": [
    [1.34, 0.67],
    [1.7, 0.34],
  ],
};

export interface Wish {
  size: number;
  players: number;
  minutes: number;
  turnSeconds: number;
  /** When questions will be asked, if they will. */
  ask?: Ask;
}

/** A first guess at the questions in a turn. */
const USUAL_QUESTIONS = { jumps: 1 / 6, rolls: 1 };
/** How far from the wish a board with questions may come before it is made again. */
const TOLERANCE = 0.05;
const MOST_TRIES = 5;

export const oddsWithQuestions = (board: Board, rules: Rules, players: number, ask: Ask) =>
  answerOf(api.POST("/v1/odds", { body: { board, rules, players, ask } }));

/** What a board made to order would not keep, in words. Empty if it would keep everything. */
export function lossesIn({ squares }: Draft, size: number): string {
  const effects = squares.filter(({ effect }) => effect).length;
  const texts = squares.filter(({ square, text }) => text && square > size).length;
  const losses = [
    effects > 0 && t("designer.maker.losesEffects", { count: effects }),
    texts > 0 && t("designer.maker.losesText", { count: texts, size }),
  ];
  return losses.filter(Boolean).join(" ");
}

/** A board, or why there can be none. */
async function orderBoard(
  rules: Rules,
  { size, players, minutes, turnSeconds, ask }: Wish,
): Promise<Board | string> {
  // The last round stops at the winner, who sits about halfway round.
  const rounds = Math.min(
    2000,
    Math.max(1, ((minutes * 60) / turnSeconds - (players + 1) / 2) / players + 1),
  );
  const order = { size, columns: columnsForFullRows(size), players, rounds, rules, ask };
  const generate = (mix: number[] = []) => {
    const [ladders, snakes] = mix.map((share) =>
      Math.max(1, Math.round(Math.round(size / 12) * share)),
    );
    return answerOf(api.POST("/v1/boards/generate", { body: { ...order, ladders, snakes } })).catch(
      asApiError,
    );
  };
  const first = await generate();
  let made = first;
  for (const mix of (first instanceof ApiError && MIXES[first.faults[0]?.reason ?? ""]) || [])
    if (made instanceof ApiError) made = await generate(mix);
  if (made instanceof ApiError) {
    const error = first instanceof ApiError && !made.isRetryable ? first : made;
    return worded(error.problem?.errors ?? [])[0]?.detail ?? explain(error, DESIGN_TROUBLE);
  }
  return made.board;
}

/** Answering makes a turn longer, by how much depends on the board. The nearest of a few tries is kept. */
async function orderWithQuestions(rules: Rules, wish: Wish, ask: Ask): Promise<Board | string> {
  let questions = USUAL_QUESTIONS[ask];
  let best: { board: Board; miss: number } | undefined;
  for (let tries = 1; ; tries++) {
    const turnSeconds = wish.turnSeconds + questions * ANSWER_SECONDS;
    const board = await orderBoard(rules, { ...wish, turnSeconds });
    if (typeof board === "string") return best?.board ?? board;
    const odds = await oddsWithQuestions(board, rules, wish.players, ask).catch(asApiError);
    if (odds instanceof ApiError) return best?.board ?? board;
    const miss = Math.abs(lessonLength(odds, wish).minutes / wish.minutes - 1);
    if (!best || miss < best.miss) best = { board, miss };
    if (best.miss <= TOLERANCE || tries === MOST_TRIES) return best.board;
    questions = (questions + questionsATurn(odds.solo)) / 2;
  }
}

/**
 * Puts a board made to order in the editor, with the name, rules and text that are there when it
 * comes. Gives why it could not, or nothing.
 */
export async function makeBoard(editor: Editor, wish: Wish): Promise<string> {
  const rules = rulesOf(editor.draft.value);
  const board = await (wish.ask
    ? orderWithQuestions(rules, wish, wish.ask)
    : orderBoard(rules, wish));
  const draft = editor.draft.value;
  if (JSON.stringify(rulesOf(draft)) !== JSON.stringify(rules)) return makeBoard(editor, wish);
  if (typeof board === "string") return board;
  // Effects would change the length, so only the text is kept.
  const squares = carriedOver(draft.squares, board);
  editor.replaceWith(withBoard(draft, { ...board, squares }), { isMadeToOrder: true });
  return "";
}
