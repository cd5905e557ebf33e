import { hash } from "node:crypto";
import type { GameRecord } from "../../../db/store.ts";
import type { Rules } from "../../engine/rules.ts";
import { colorName } from "../../engine/seats.ts";
import { weightOf } from "../../engine/throws.ts";
import { invalid, Problem } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { HOST } from "../tokens.ts";
import { type Access, type Actor, changeGame } from "./change.ts";
import { withResults } from "./results.ts";
import { type HumanRoll, playOn } from "./turns.ts";
import { type UpdateView, updateView } from "./views.ts";

export interface RollRequest extends HumanRoll {
  seat?: number;
  expectedMoveCount?: number;
}

const digest = (parts: unknown[]) => hash("sha256", JSON.stringify(parts), "base64url");

export function roll(
  context: Context,
  access: Access,
  request: RollRequest,
  idempotencyKey?: string,
) {
  const { store } = context;
  return changeGame<{ update: UpdateView; replayed: boolean }>(
    context,
    access,
    async ({ game, course }, actor) => {
      const keyed = idempotencyKey !== undefined && {
        keyHash: digest([actor.tokenHash, idempotencyKey]),
        requestHash: digest([
          request.seat,
          request.expectedMoveCount,
          request.entropy ?? "",
          request.faces,
        ]),
      };
      const earlier = keyed && (await store.getReceipt(game.id, keyed.keyHash));
      if (keyed && earlier) {
        if (earlier.requestHash !== keyed.requestHash) throw new Problem("idempotency-key-reused");
        return { answer: { update: JSON.parse(earlier.answer), replayed: true } };
      }

      checkTurn(game, actor, request);
      checkFaces(game, course.rules, request.faces);
      const played = playOn(course, revised(context, game), request);
      const update = updateView(course.rules, played);
      const receipt = keyed
        ? { ...keyed, answer: JSON.stringify(update), createdAt: played.game.updatedAt }
        : undefined;
      return {
        answer: { update, replayed: false },
        change: await withResults(context, { ...played, receipt }),
      };
    },
  );
}

function checkTurn({ status, state }: GameRecord, { role }: Actor, request: RollRequest): void {
  const { seat = state.seat, expectedMoveCount = state.moveCount } = request;
  if (status !== "active")
    throw new Problem(
      "game-over",
      `The game is ${status}. Ask for a rematch, or create a new game.`,
    );
  if (expectedMoveCount !== state.moveCount) {
    const detail = `The game's moveCount is ${state.moveCount}, not ${expectedMoveCount}. Fetch the game, and roll again if it is still your turn.`;
    throw new Problem("stale-state", detail);
  }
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
        pointer: "#/faces",
        detail: "faces is only for manual dice. Leave it out, and the server rolls.",
      });
  } else if (faces?.length !== diceCount || faces.some((face) => weightOf(rules, face) === 0)) {
    const wanted = diceCount === 1 ? "one number" : "two numbers";
    throw invalid({
      pointer: "#/faces",
      detail: `With manual dice, faces must list what you threw: ${wanted} from 1 to ${sides}${weights.includes(0) ? ", and no face of weight 0" : ""}.`,
    });
  }
}
