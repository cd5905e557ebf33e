import { type Finish, startingFrom } from "../../engine/game.ts";
import type { Variant } from "../../engine/variant.ts";
import { fault } from "../../faults.ts";
import type { Client } from "../../load/client.ts";
import { invalid, isUnplayable, refusal } from "../../problems.ts";
import type { Odds } from "../odds/odds.ts";
import type { Playable } from "../variants/variants.ts";

/** Where one pawn is to begin, and where in the request that was asked for. */
export interface Start {
  square: number;
  pointer: string;
}

/** A playable board can still have a square that only an answer leads to, and that has no way out. */
async function refuseTraps(odds: Odds, client: Client, variant: Variant): Promise<void> {
  await odds.solve(client, variant).catch((error) => {
    if (!isUnplayable(error)) throw error;
    const { squares } = error.faults.at(-1) ?? {};
    throw squares ? invalid("answer-traps", {}, { pointer: "#/quiz", squares }) : error;
  });
}

/** Refuses a game that cannot begin on these squares, or might never end. */
export async function checkLineUp(
  odds: Odds,
  client: Client,
  { variant }: Playable,
  starts: Start[],
  finish?: Finish,
): Promise<void> {
  if (variant.asking) await refuseTraps(odds, client, variant);
  // With places, every smaller table must end too.
  const fewest = finish === "all" ? 2 : starts.length;
  for (let racing = starts.length; racing >= fewest; racing--)
    await odds.tryTable(client, variant, racing);

  const leads = starts.filter(({ square }) => square !== variant.rules.start);
  const [firstLead] = leads;
  if (!firstLead) return;
  const canBeginOn = await odds.beginnings(client, variant);
  const faults = leads
    .filter(({ square }) => !canBeginOn(square))
    .map(({ square, pointer }) => fault("cannot-begin-there", {}, { pointer, squares: [square] }));
  if (faults.length > 0) throw refusal("invalid-request", faults);

  const opening = startingFrom(starts.map(({ square }) => square));
  await odds.tryOpening(client, variant, opening).catch((error) => {
    if (!isUnplayable(error)) throw error;
    throw invalid("endless-head-starts", {}, firstLead.pointer);
  });
}
