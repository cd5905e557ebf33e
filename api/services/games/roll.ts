import type { GameRecord } from "../../../db/store.ts";
import type { Rules } from "../../engine/rules.ts";
import { colorName } from "../../engine/seats.ts";
import { weightOf } from "../../engine/throws.ts";
import { invalid, problem } from "../../problems.ts";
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
  const repeatable = { idempotencyKey, request: [seat, expectedMoveCount, entropy, faces] };
  return moveOnce(context, access, repeatable, ({ game, course }, actor) => {
    requireInPlay(game, expectedMoveCount);
    checkTurn(game, actor, seat);
    checkFaces(game, course.rules, faces);
    return playOn(access.client, course, revised(context, game), request);
  });
}

function checkTurn({ state }: GameRecord, { role }: Actor, seat = state.seat): void {
  if (seat !== state.seat || (role !== HOST && role !== state.seat)) {
    throw problem("not-your-turn.seat", { color: colorName(state.seat), currentSeat: state.seat });
  }
}

function checkFaces({ diceMode }: GameRecord, rules: Rules, faces: number[] | undefined): void {
  const { diceCount, sides } = rules;
  if (diceMode !== "manual") {
    if (faces) throw invalid("needs-manual-dice", {}, "#/faces");
  } else if (faces?.length !== diceCount || faces.some((face) => weightOf(rules, face) === 0)) {
    throw invalid("bad-faces", { dice: diceCount, sides }, "#/faces");
  }
}
