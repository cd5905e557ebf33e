import type { GameRecord, GameUpdate, QuizTerms, Seat } from "../../../db/store.ts";
import { SECRET_BYTES, secretFromSeed } from "../../dice/dice.ts";
import { type Finish, startingFrom } from "../../engine/game.ts";
import type { PlayerType } from "../../engine/seats.ts";
import { type Fault, fault } from "../../faults.ts";
import { wordsIn } from "../../languages/catalogues.ts";
import type { Language } from "../../languages/languages.ts";
import { colorIn } from "../../languages/narration.ts";
import { bytesOf } from "../../load/allowance.ts";
import type { Client } from "../../load/client.ts";
import { refusal } from "../../problems.ts";
import { type Context, newId } from "../commit.ts";
import { type QuizRequest, termsView } from "../quizzes/quizzes.ts";
import { HOST, issueToken } from "../tokens.ts";
import type { Playable } from "../variants/variants.ts";
import { chooseGame } from "./choosing.ts";
import { checkLineUp } from "./line-up.ts";
import { withResults } from "./results.ts";
import { playOn } from "./turns.ts";
import { updateView } from "./views.ts";

interface Dice {
  mode: GameRecord["diceMode"];
  seed?: string;
}

interface PlayerRequest {
  name?: string;
  type?: PlayerType;
  start?: number;
}

export interface GameRequest {
  variant?: string;
  players?: PlayerRequest[];
  dice?: Dice;
  finish?: Finish;
  turnSeconds?: number;
  quiz?: QuizRequest | null;
}

export interface NewGame {
  seats: Seat[];
  partyId: string;
  roomId?: string;
  table?: number;
  dice: Dice;
  finish?: Finish;
  turnSeconds?: number | null;
  quiz?: (QuizTerms & { id: string }) | null;
}

/** With no name, a seat goes by its colour. */
export function naming(name: string | null | undefined, seat: number, language?: Language) {
  return { name: name ?? colorIn(wordsIn(language), seat), isNamed: typeof name === "string" };
}

export function newSeat(
  { name, isNamed, type, start }: Pick<Seat, "name" | "isNamed" | "type" | "start">,
  memberId: string | null = null,
): Seat {
  return { name, isNamed, type, memberId, start, leftAt: null, timeouts: 0 };
}

export async function createGame(
  context: Context,
  client: Client,
  request: GameRequest,
  language?: Language,
) {
  const { players = [{}, { type: "computer" }], dice = { mode: "fair" } } = request;
  const { finish, turnSeconds } = request;
  const faults = [...faultsIn(players, dice, turnSeconds)];
  if (faults.length > 0) throw refusal("invalid-request", faults);
  const { playable, quiz, stored } = await chooseGame(context, request);
  const seats = players.map(({ name, type = "human", start }, seat) =>
    newSeat({
      ...naming(name, seat, language),
      type,
      start: start ?? playable.variant.rules.start,
    }),
  );
  const starts = seats.map(({ start }, seat) => ({
    square: start,
    pointer: `#/players/${seat}/start`,
  }));
  await checkLineUp(context.odds, client, playable, starts, finish);

  const partyId = newId(context);
  const host = issueToken(context, partyId, HOST);
  const issued = seats.map(({ type }, seat) =>
    type === "human" ? issueToken(context, partyId, seat) : undefined,
  );
  const terms = { seats, partyId, dice, finish, turnSeconds, quiz };
  const created = await openGame(context, client, playable, terms);
  const granted = [host, ...issued].flatMap((token) => token?.record ?? []);
  client.pay?.(bytesOf({ created: [created] }));
  await context.store.save({ created: [created], granted, ...stored });
  const tokens = { host: host.token, seats: issued.map((seat) => seat?.token ?? null) };
  return { ...updateView(created), tokens };
}

/** A new game, with the moves of any computers that go first. Not yet saved. */
export async function openGame(
  context: Context,
  client: Client,
  { variant, course }: Playable,
  { seats, partyId, roomId, table, dice: { mode, seed }, finish, turnSeconds, quiz }: NewGame,
): Promise<GameUpdate> {
  const now = context.clock();
  const secret = () =>
    seed === undefined ? context.randomBytes(SECRET_BYTES).toString("hex") : secretFromSeed(seed);
  const game: GameRecord = {
    id: newId(context),
    variantId: variant.id,
    quizId: quiz?.id ?? null,
    quiz: quiz ? { ...termsView(quiz), asked: 0, open: null } : null,
    version: 1,
    status: "active",
    seats,
    state: startingFrom(
      seats.map(({ start }) => start),
      finish,
    ),
    partyId,
    roomId: roomId ?? null,
    table: table ?? null,
    paused: false,
    resumedAt: null,
    diceMode: mode,
    secret: mode === "manual" ? null : secret(),
    rematchId: null,
    turnSeconds: turnSeconds ?? null,
    deadline: null,
    endedAt: null,
    createdAt: now,
    updatedAt: now,
  };
  const played = await playOn(client, course, game);
  return (await withResults(context, { course, game }, played)).updated;
}

/** What cannot go together in a new game. */
function* faultsIn(
  players: PlayerRequest[],
  { mode, seed }: Dice,
  turnSeconds?: number,
): Generator<Fault> {
  if (mode === "manual" && turnSeconds !== undefined)
    yield fault("bad-value.timer", {}, "#/turnSeconds");
  const computers = players.filter(({ type }) => type === "computer").length;
  if (computers === players.length) yield fault("bad-value.no-human", {}, "#/players");
  else if (computers > 0 && mode === "manual") yield fault("bad-value.computer", {}, "#/players");
  if (mode === "seeded" && seed === undefined) yield fault("bad-value.no-seed", {}, "#/dice/seed");
  if (mode !== "seeded" && seed !== undefined) yield fault("bad-value.seed", {}, "#/dice/seed");
}
