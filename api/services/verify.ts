import { isDeepStrictEqual } from "node:util";
import type { Store } from "../../db/store.ts";
import { isSameMove } from "../../db/upgrade.ts";
import { facesOf, isComputerRight } from "../dice/dice.ts";
import { BUILT_IN_VARIANTS } from "../engine/built-in.ts";
import { apply, type GameState, isOver, type Move, play, takeBackOf } from "../engine/game.ts";
import { courseOf } from "../engine/step.ts";
import { Problem, rootCause } from "../problems.ts";
import { openingOf } from "./games/log.ts";

const PAGE = 1000;

/** Replays every stored game. Yields each one's id, and what is wrong with it if anything is. */
export async function* verifyGames(store: Store): AsyncGenerator<{ id: string; fault?: string }> {
  for (
    let ids = await store.listGameIds("", PAGE);
    ids.length > 0;
    ids = await store.listGameIds(ids.at(-1) ?? "", PAGE)
  ) {
    for (const id of ids) {
      const fault = await faultIn(store, id).catch((error) => {
        if (error instanceof Problem) throw error;
        // The message of a JSON error would quote the row.
        return `it cannot be read (${rootCause(error).name})`;
      });
      yield { id, fault };
    }
  }
}

async function faultIn(store: Store, id: string): Promise<string | undefined> {
  const game = await store.getGame(id);
  if (!game) return undefined;
  const variant =
    BUILT_IN_VARIANTS.find((known) => known.id === game.variantId) ??
    (await store.getVariant(game.variantId))?.variant;
  if (!variant) return "its variant is missing";
  if (game.quizId && !(await store.getQuiz(game.quizId))) return "its quiz is missing";
  const course = courseOf({ ...variant, asking: game.quiz ?? undefined });
  const moves = await store.getMoves(id, 0, game.state.moveCount + 1);
  if (moves.length !== game.state.moveCount) {
    // A running server may have changed the game between the two reads.
    if ((await store.getGame(id))?.version !== game.version) return faultIn(store, id);
    return `its log does not have the ${game.state.moveCount} moves that it should`;
  }

  let state = openingOf(game);
  const standing: { roll: Move; before: GameState }[] = [];
  /** What the rules make of this move, if they allow one. */
  function replayed({
    takesBack,
    faces,
    answer,
  }: Move): { state: GameState; move: Move } | undefined {
    if (isOver(state)) return undefined;
    if (takesBack === null) {
      const played = play(course, state, faces, answer?.right);
      // The rules know only whether it was right.
      if (played.move.answer && answer) played.move.answer = answer;
      standing.push({ roll: played.move, before: state });
      return played;
    }
    const undone = standing.pop();
    if (!undone) return undefined;
    const move = takeBackOf(undone.roll, state);
    return { move, state: apply(course.rules, state, move, undone.before) };
  }

  for (const { entropy, at: _, timedOut, checkpoint, ...stored } of moves) {
    const seq = state.moveCount + 1;
    if (
      game.secret &&
      !isDeepStrictEqual(stored.faces, facesOf(game.secret, course.rules, seq, entropy))
    ) {
      return `move ${seq} has faces that its secret does not give`;
    }
    const { answer } = stored;
    const wasAsked = Boolean(answer?.question);
    if (timedOut && ((entropy !== "" && !wasAsked) || game.secret === null || answer?.right))
      return `move ${seq} cannot have been the timer's`;
    if (answer && !wasAsked && !timedOut) {
      const isRight = isComputerRight(game.secret ?? "", seq, entropy, game.quiz?.accuracy ?? 0);
      if (answer.right !== isRight)
        return `move ${seq} has an answer that its secret does not give`;
    }
    const played = replayed(stored);
    if (!played || !isSameMove(stored, played.move)) return `move ${seq} does not follow the rules`;
    if (checkpoint && !isDeepStrictEqual(checkpoint, played.state))
      return `the state kept with move ${seq} differs from its log`;
    state = played.state;
  }
  const agrees =
    isDeepStrictEqual(state, game.state) && isOver(state) === (game.status === "finished");
  return agrees ? undefined : "its positions, turn or places differ from its log";
}
