import type { GameRecord } from "../../db/store.ts";
import { secretFromSeed } from "../dice/dice.ts";
import { startingState } from "../engine/game.ts";
import { courseOf } from "../engine/step.ts";
import { chainOf } from "../odds/exact/chain.ts";
import { liveOddsByStepping } from "../odds/exact/live.ts";
import { solve } from "../odds/exact/solve.ts";
import { simulatorOf } from "../odds/simulation/simulator.ts";
import { CSV_COLUMNS, csvRows } from "./games/csv.ts";
import { playOn } from "./games/turns.ts";
import { gameView, updateView } from "./games/views.ts";
import { exactOddsOf } from "./odds.ts";
import { simulatedOddsOf } from "./simulations.ts";
import { type VariantDraft, variantOf } from "./variants.ts";

/** The reference's examples, played and solved by the real code on a board small enough to print. */
export function createSamples() {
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
    version: 1,
    status: "active",
    seats: [
      { name: "Red", type: "human", tokenHash: null },
      { name: "Blue", type: "computer", tokenHash: null },
    ],
    state: startingState(course, 2),
    hostTokenHash: "",
    diceMode: "fair",
    secret: secretFromSeed("demo"),
    rematchId: null,
    createdAt,
    updatedAt: createdAt,
  };
  const played = playOn(course, { ...game, version: 2, updatedAt: createdAt + 4000 }, {});
  const rolled = updateView(variant.rules, played);
  const plan = { games: 10_000, players: 2, seed: 7 };
  const solution = solve(variant);
  return rounded({
    draft,
    variant,
    rolled,
    opened: updateView(variant.rules, { game, moves: [] }),
    abandoned: gameView({ ...played.game, status: "abandoned", version: 3 }),
    csv: `${CSV_COLUMNS}\r\n${csvRows(rolled.moves, ["Red", "Blue"])}`,
    exact: exactOddsOf(solution, variant.id, 2),
    simulated: simulatedOddsOf(variant.id, plan, simulatorOf(variant)({ ...plan, index: 0 })),
    live: liveOddsByStepping(chainOf(course), played.game.state),
  });
}

export type Samples = ReturnType<typeof createSamples>;

function rounded<T>(value: T): T {
  return JSON.parse(JSON.stringify(value), (_, item) =>
    typeof item === "number" && !Number.isInteger(item) ? Number(item.toPrecision(6)) : item,
  );
}
