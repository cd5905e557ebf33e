import type { GameRecord } from "../../../db/store.ts";
import type { Rules } from "../../engine/rules.ts";
import { colorName } from "../../engine/seats.ts";
import { weightOf } from "../../engine/throws.ts";
import { invalid, Problem } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { HOST } from "../tokens.ts";
import { type Access, type Actor, requireInPlay } from "./change.ts";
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
  const attempt = { idempotencyKey, request: [seat, expectedMoveCount, entropy, faces] };
  return moveOnce(context, access, attempt, ({ game, course }, actor) => {
    requireInPlay(game, expectedMoveCount);
    checkTurn(game, actor, seat);
    checkFaces(game, course.rules, faces);
    return playOn(course, revised(context, game), { opening: request, pay: access.pay });
  });
}

function checkTurn({ state }: GameRecord, { role }: Actor, seat = state.seat): void {
  if (seat !== state.seat || (role !== HOST && role !== state.seat)) {
    throw new Problem(
      "not-your-turn",
      `It is ${colorName(state.seat)}'s turn (seat ${state.seat}). Wait for yours.`,
    );
  }
}

function checkFaces({ diceMode }: GameRecord, rules: Rules, faces: number[] | undefined): void {
  const { diceCount, sides, weights } = rules;
  if (diceMode !== "manual") {
    if (faces)
      throw invalid({
        reason: "needs-manual-dice",
        pointer: "#/faces",
        detail: "faces is only for manual dice. Leave it out, and the server rolls.",
      });
  } else if (faces?.length !== diceCount || faces.some((face) => weightOf(rules, face) === 0)) {
    const wanted = diceCount === 1 ? "one number" : "two numbers";
    throw invalid({
      reason: "bad-faces",
      params: { dice: diceCount, sides },
      pointer: "#/faces",
      detail: `With manual dice, faces must list what you threw: ${wanted} from 1 to ${sides}${weights.includes(0) ? ", and no face of weight 0" : ""}.`,
    });
  }
}
