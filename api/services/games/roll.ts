import type { GameRecord } from "../../../db/store.ts";
import type { Rules } from "../../engine/rules.ts";
import { weightOf } from "../../engine/throws.ts";
import { invalid, problem } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { askIfDue } from "../quizzes/questions.ts";
import { type Access, requireInPlay, requireTurn } from "./change.ts";
import { moveOnce } from "./receipts.ts";
import { type HumanRoll, playOn } from "./turns.ts";

export interface RollRequest extends HumanRoll {
  seat?: number;
  expectedMoveCount?: number;
}

export function roll(
  context: Context,
  access: Access,
  request: RollRequest,
  idempotencyKey?: string,
) {
  const { seat, expectedMoveCount, entropy = "", faces } = request;
  const repeatable = { idempotencyKey, request: [seat, expectedMoveCount, entropy, faces] };
  return moveOnce(context, access, repeatable, async (loaded, actor) => {
    const { game, course } = loaded;
    requireInPlay(game, expectedMoveCount);
    if (game.quiz?.open) throw problem("answer-first");
    requireTurn(game, actor, seat);
    checkFaces(game, course.rules, faces);
    const asked = game.quiz && (await askIfDue(context, loaded, game.quiz, request));
    return asked ?? playOn(access.client, course, revised(context, game), request);
  });
}

function checkFaces({ diceMode }: GameRecord, rules: Rules, faces: number[] | undefined): void {
  const { diceCount, sides } = rules;
  if (diceMode !== "manual") {
    if (faces) throw invalid("needs-manual-dice", {}, "#/faces");
  } else if (faces?.length !== diceCount || faces.some((face) => weightOf(rules, face) === 0)) {
    throw invalid("bad-faces", { dice: diceCount, sides }, "#/faces");
  }
}
