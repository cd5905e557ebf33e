import { colorOf, MAX_TIMEOUTS } from "../../../api/engine/seats.ts";
import { colorIn, narrate } from "../../../api/languages/narration.ts";
import type { Move, OpenQuestion, Player } from "../api/types.ts";
import { t } from "../language.ts";
import type { LiveGame } from "./live-game.ts";

type Roll = Pick<Move, "seq" | "seat" | "faces">;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Isolated if need be, so that it cannot turn the sentence round it. */
export const isolated = (text: string) => (RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text);

/** Empty for a seat that has no name of its own. */
export const givenName = ({ name, unnamed }: Player) => (unnamed ? "" : name);

/**
 * By seat. With no name, a player goes by their colour in this device's language.
 * A name that two players share gets its pawn's colour, unless it is that colour.
 */
export function namesToShow(given: string[]): string[] {
  const names = given.map((name, seat) => name || colorIn(t, seat));
  const plain = names.map((name) => name.normalize("NFKC").trim().toLocaleLowerCase(t.locale));
  return names.map((name, seat) => {
    const isShared = plain.filter((other) => other === plain[seat]).length > 1;
    const needsColor = isShared && name !== colorIn(t, seat);
    return needsColor
      ? t("play.sharedName", { name: isolated(name), color: colorOf(seat) })
      : isolated(name);
  });
}

export const namesIn = ({ game }: LiveGame) => namesToShow(game.value.players.map(givenName));

export const nameOf = (live: LiveGame, seat: number | null) => namesIn(live)[seat ?? -1] ?? "";

/** Whether the computer made this move, for someone who had left. */
function isByStandIn({ game }: LiveGame, { seat, seq }: Roll): boolean {
  return seq > (game.value.players[seat]?.leftAfter ?? seq);
}

const moverOf = (live: LiveGame, move: Roll, name: string) =>
  isByStandIn(live, move) ? t("play.standIn", { name }) : name;

export const throwInWords = (live: LiveGame, move: Roll) =>
  t("play.status.rolled", {
    name: moverOf(live, move, nameOf(live, move.seat)),
    dice: move.faces.join(" + "),
  });

export function moveInWords(live: LiveGame, move: Move, names = namesIn(live)): string {
  const nameAt = (seat: number) =>
    seat === move.seat ? moverOf(live, move, names[seat] ?? "") : (names[seat] ?? "");
  const words = narrate(t, live.variant.rules, move, nameAt, live.game.value.quiz?.ask);
  if (move.timedOut) return `${t("play.status.timedOut")} ${words}`;
  const freed = live.moves.value[(move.takesBack ?? 0) - 1]?.captured ?? [];
  if (freed.length === 0) return words;
  const others = t.allOf(freed.map((seat) => names[seat] ?? ""));
  return `${words} ${t("move.uncaptured", { others, count: freed.length, square: move.from })}`;
}

export const textOn = ({ variant }: LiveGame, square: number) =>
  variant.board.squares.find((special) => special.square === square)?.text;

export const textReachedBy = (live: LiveGame, { path, to }: Move) =>
  path.length > 0 ? textOn(live, to) : undefined;

/** The square where the hops end is right, and so is the one where its snake or ladder does. */
export function guessInWords({ path, jumps, to }: Move, guess: number): string {
  const landing = path.at(-1) ?? to;
  if (guess === landing) return t("play.counting.right", { landing });
  const ride = jumps.at(-1);
  if (!ride || guess !== to) return t("play.counting.wrong", { guess });
  return t("play.counting.rightAfterRide", { landing, type: ride.type, square: to });
}

export function countingQuestion(live: LiveGame, { seat, from, faces }: Move): string {
  return t("play.counting.question", {
    name: nameOf(live, seat),
    square: from,
    dice: faces.join(" + "),
  });
}

/** For the ear. */
export const questionInWords = ({ text, choices }: OpenQuestion) =>
  choices ? `${text} ${t.eitherOf(choices)}` : text;

/** How an answer went, what the solution is, and why. */
export function verdictInWords({ answer, timedOut }: Move): string[] {
  if (!answer?.solution) return [];
  const miss = timedOut ? t("play.question.noAnswer") : t("play.question.wrong");
  return [
    answer.right ? t("play.question.right") : miss,
    t("play.question.solution", { solution: isolated(answer.solution) }),
    answer.explanation ?? "",
  ];
}

/** What happens next, once every move has been shown. */
export function promptFor(live: LiveGame, isMyTurn: boolean): string {
  const { status, currentSeat, rematchId, dice, question } = live.game.value;
  if (status !== "active") {
    const stopped = status === "abandoned" && stopInWords(live);
    const parts = [stopped, resultInWords(live), rematchId && t("play.rematch.begun")];
    return parts.filter(Boolean).join(" ");
  }
  const name = nameOf(live, currentSeat);
  if (question) return t(isMyTurn ? "play.question.yours" : "play.question.theirs", { name });
  const rollsAgain = live.standingRolls.value.at(-1)?.rollAgain;
  if (!isMyTurn) {
    const wait = rollsAgain
      ? t("play.status.theirRollAgain", { name })
      : t("play.status.theirTurn", { name });
    return `${wait} ${partInWords(live)}`;
  }
  if (rollsAgain) return t("play.status.rollAgain", { name });
  return t(dice.mode === "manual" ? "play.status.yourRealDice" : "play.status.yourTurn", { name });
}

function stopInWords({ game }: LiveGame): string {
  const racing = game.value.players.filter(({ type, place }) => type === "human" && !place);
  const isDeserted =
    racing.length > 0 && racing.every(({ timeouts = 0 }) => timeouts >= MAX_TIMEOUTS);
  return isDeserted ? t("play.status.deserted", { count: MAX_TIMEOUTS }) : t("play.status.stopped");
}

function resultInWords(live: LiveGame): string {
  const win = live.standingRolls.value.find(({ won }) => won);
  if (!win) return "";
  const name = nameOf(live, win.seat);
  const winner = isByStandIn(live, win)
    ? t("play.status.standInWins", { name })
    : t("play.status.wins", { name });
  return winner + (live.plays(win.seat) ? ` ${t("play.status.wellDone")}` : placeInWords(live));
}

function placeInWords({ mySeats: [seat, ...others], game }: LiveGame): string {
  const place = others.length === 0 && game.value.players[seat ?? -1]?.place;
  return place ? ` ${t("play.status.yourPlace", { place })}` : "";
}

function partInWords(live: LiveGame): string {
  const mine = live.mySeats.map((seat) => colorIn(t, seat));
  if (mine.length > 0)
    return (
      t("play.status.youAre", { colors: t.allOf(mine), count: mine.length }) + placeInWords(live)
    );
  const { token, isHost, seats } = live.session.value;
  return token && !(isHost && seats.length === 0)
    ? t("play.status.noSeat")
    : t("play.status.watching");
}

export function leaversInWords(live: LiveGame): string {
  const others = live.leavers.value.filter((seat) => !live.session.value.seats.includes(seat));
  if (others.length === 0) return "";
  const values = { names: t.allOf(others.map((seat) => nameOf(live, seat))), count: others.length };
  return t(live.game.value.status === "active" ? "play.leftToComputer" : "play.left", values);
}
