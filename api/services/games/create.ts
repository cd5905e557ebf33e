import type { GameRecord, NewGame, Seat } from "../../../db/store.ts";
import { SECRET_BYTES, secretFromSeed } from "../../dice/dice.ts";
import { DEFAULT_VARIANT_ID } from "../../engine/built-in.ts";
import { startingState } from "../../engine/game.ts";
import { colorName, type PlayerType } from "../../engine/seats.ts";
import { type Fault, invalid, refusal } from "../../problems.ts";
import type { Playable } from "../variants.ts";
import { GAME_ID_BYTES, type GameContext } from "./context.ts";
import { hashToken, newToken } from "./tokens.ts";
import { playOn, withResult } from "./turns.ts";
import { updateView } from "./views.ts";

interface Dice {
  mode: GameRecord["diceMode"];
  seed?: string;
}

interface PlayerRequest {
  name?: string;
  type?: PlayerType;
}

export interface GameRequest {
  variant?: string;
  players?: PlayerRequest[];
  dice?: Dice;
}

export async function createGame(context: GameContext, request: GameRequest) {
  const { players = [{}, { type: "computer" }], dice = { mode: "fair" } } = request;
  const faults = [...faultsIn(players, dice)];
  if (faults.length > 0) throw refusal("invalid-request", faults);
  const playable = await context.variants.find(request.variant ?? DEFAULT_VARIANT_ID);
  if (!playable) {
    throw invalid({
      pointer: "#/variant",
      detail: "There is no variant with that id. GET /v1/variants lists the built-in ones.",
    });
  }

  const tokens = {
    host: newToken(context, "host"),
    seats: players.map(({ type }) => (type === "computer" ? null : newToken(context, "seat"))),
  };
  const seats = players.map(({ name, type = "human" }, seat): Seat => {
    const token = tokens.seats[seat];
    return { name: name ?? colorName(seat), type, tokenHash: token ? hashToken(token) : null };
  });
  const created = await openGame(
    context,
    playable,
    { seats, hostTokenHash: hashToken(tokens.host) },
    dice,
  );
  await context.store.insertGame(created);
  return { ...updateView(playable.variant.rules, created), tokens };
}

/** A new game, with the moves of any computers that go first. Not yet saved. */
export function openGame(
  { store, clock, randomBytes }: GameContext,
  { variant, course }: Playable,
  table: Pick<GameRecord, "seats" | "hostTokenHash">,
  { mode, seed }: Dice,
): Promise<NewGame> {
  const now = clock();
  const secret = () =>
    seed === undefined ? randomBytes(SECRET_BYTES).toString("hex") : secretFromSeed(seed);
  const game: GameRecord = {
    ...table,
    id: randomBytes(GAME_ID_BYTES).toString("hex"),
    variantId: variant.id,
    version: 1,
    status: "active",
    state: startingState(course, table.seats.length),
    diceMode: mode,
    secret: mode === "manual" ? null : secret(),
    rematchId: null,
    createdAt: now,
    updatedAt: now,
  };
  return withResult(store, playOn(course, game));
}

function* faultsIn(players: PlayerRequest[], { mode, seed }: Dice): Generator<Fault> {
  const computers = players.filter(({ type }) => type === "computer").length;
  if (computers === players.length) {
    yield {
      pointer: "#/players",
      detail: "players needs a human. To watch computers play, run a simulation.",
    };
  } else if (computers > 0 && mode === "manual") {
    yield {
      pointer: "#/players",
      detail: 'A computer cannot throw manual dice. List players, all of them "human".',
    };
  }
  if (mode === "seeded" && seed === undefined) {
    yield {
      pointer: "#/dice/seed",
      detail: "dice.seed is required with seeded dice. Any text will do.",
    };
  } else if (mode !== "seeded" && seed !== undefined) {
    yield {
      pointer: "#/dice/seed",
      detail: 'dice.seed is only for seeded dice. Remove it, or set mode to "seeded".',
    };
  }
}
