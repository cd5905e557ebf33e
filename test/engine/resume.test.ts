import fc from "fast-check";
import { expect, test } from "vitest";
import { isOver, play, startingState } from "../../api/engine/game.ts";
import { canResumeFrom, stateAfter } from "../../api/engine/resume.ts";
import { courseOf } from "../../api/engine/step.ts";
import { everyThrow } from "../../api/engine/throws.ts";
import { solvedSetups } from "../support/setups.ts";

test("the last few rounds give the state that the whole log does", () => {
  const draws = fc.array(fc.nat(1000), { minLength: 120, maxLength: 120 });
  fc.assert(
    fc.property(
      solvedSetups,
      fc.integer({ min: 1, max: 4 }),
      draws,
      ({ setup }, players, draws) => {
        const throws = everyThrow(setup.rules);
        const course = courseOf(setup);
        const moves = [];
        let state = startingState(course, players, draws[0] % 4 ? "all" : "first");
        while (draws.length > 1 && !isOver(state)) {
          const draw = draws.pop();
          const faces = throws.at(draw % 3 ? draw % throws.length : -1);
          const played = play(course, state, faces);
          state = played.state;
          moves.push(played.move);
          const fewest = moves.slice(
            moves.findLastIndex((_, from) => canResumeFrom(moves.slice(from))),
          );
          expect(stateAfter(course, state, fewest)).toEqual(state);
        }
      },
    ),
  );
});
