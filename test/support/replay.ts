import { expect } from "vitest";
import { placeOf, play, standingRolls, startingFrom } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";

/** Replays a game's log through the engine, and holds the stored game to it. */
export async function expectToReplay(api, game) {
  const [stored, moves] = [await game.state(), await game.moves()];
  const variant = await api.read(`/v1/variants/${stored.variant}`);
  const course = courseOf({ ...variant, asking: stored.quiz ?? undefined });
  let state = startingFrom(
    stored.players.map(({ start }) => start),
    stored.finish,
  );
  for (const move of standingRolls(moves)) {
    const played = play(course, state, move.faces, move.answer?.right);
    const answer = played.move.answer && { right: played.move.answer.right };
    expect(move).toMatchObject({ ...played.move, seq: move.seq, answer });
    state = played.state;
  }
  expect(stored.players.map(({ position }) => position)).toEqual(state.positions);
  expect(stored.players.map(({ place }) => place)).toEqual(
    state.positions.map((_, seat) => placeOf(state, seat)),
  );
  expect(stored).toMatchObject({
    moveCount: moves.length,
    winnerSeat: state.finishers[0] ?? null,
  });
  if (stored.status === "active")
    expect(stored).toMatchObject({ currentSeat: state.seat, bonusRolls: state.bonusRolls });
  return moves;
}
