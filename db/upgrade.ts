/*
 * The one place where what an earlier release stored becomes what this one expects. JSON is upgraded
 * as it is read, so that no migration has to rewrite the move log.
 */
import { isDeepStrictEqual } from "node:util";
import type { GameState, Move } from "../api/engine/game.ts";
import { colorName } from "../api/engine/seats.ts";
import { completeSetup, type SetupDraft, type Variant } from "../api/engine/variant.ts";
import type { GameRecord, Member, MoveRecord, Receipt, RoomRecord, Seat } from "./store.ts";

type Lacking<T, Newer extends keyof T> = Omit<T, Newer> & Partial<Pick<T, Newer>>;

export type StoredSeat = Lacking<Seat, "isNamed" | "memberId" | "start" | "leftAt" | "timeouts"> & {
  tokenHash?: string | null;
};
export type StoredState = Lacking<GameState, "finish" | "finishers" | "missing"> & {
  won?: boolean;
};
export type StoredMove = Lacking<
  MoveRecord,
  "place" | "timedOut" | "effect" | "captured" | "skipped" | "takesBack" | "answer"
>;
export type StoredMember = Lacking<Member, "returns" | "sitsOut">;
export type StoredVariant = Omit<Variant, keyof SetupDraft> & SetupDraft;

type StoredGame = Omit<GameRecord, "seats" | "state"> & { seats: StoredSeat[]; state: StoredState };

export const upgradeVariant = (variant: StoredVariant): Variant => ({
  ...variant,
  ...completeSetup(variant),
});

export const upgradeGame = (game: StoredGame): GameRecord => ({
  ...game,
  seats: game.seats.map(upgradeSeat),
  state: upgradeState(game.state),
  endedAt: game.endedAt ?? endOf(game),
});

/** Before format 4, a game's end was its last change, unless the migration found otherwise. */
const endOf = <Time>({ status, updatedAt }: { status: string; updatedAt: Time }) =>
  status === "active" ? null : updatedAt;

type StoredRoom = Omit<RoomRecord, "members"> & { members: StoredMember[] };

export const upgradeRoom = (room: StoredRoom): RoomRecord => ({
  ...room,
  members: room.members.map((member) => ({ returns: 0, sitsOut: false, ...member })),
});

/** In format 1, a computer's seat had a token only if a person had left it. */
function upgradeSeat({ tokenHash, ...seat }: StoredSeat, index: number): Seat {
  const leftAt = seat.type === "computer" && tokenHash ? 0 : null;
  const isNamed = seat.name !== colorName(index);
  return { isNamed, memberId: null, start: 0, leftAt, timeouts: 0, ...seat };
}

function upgradeState({ won, ...state }: StoredState): GameState {
  return { finish: "first", finishers: won ? [state.seat] : [], missing: [], ...state };
}

export const upgradeMove = (move: StoredMove): MoveRecord => ({
  ...move,
  place: move.place ?? (move.won ? 1 : null),
  timedOut: move.timedOut ?? false,
  effect: move.effect ?? null,
  captured: move.captured ?? [],
  skipped: move.skipped ?? [],
  takesBack: move.takesBack ?? null,
  answer: move.answer ?? null,
});

interface StoredAnswer {
  game: {
    status: string;
    updatedAt: string;
    currentSeat: number | null;
    winnerSeat: number | null;
    players: { seat: number }[];
  };
  moves: StoredMove[];
}

/** A retry that spans an upgrade gets its first answer, with the fields that every answer now has. */
export function upgradeReceipt({ seats, ...receipt }: Receipt & { seats: StoredSeat[] }): Receipt {
  const { game, moves }: StoredAnswer = JSON.parse(receipt.answer);
  const players = game.players.map((player) =>
    withDefaults(player, {
      memberId: null,
      missesTurn: false,
      leftAfter: null,
      start: seats[player.seat]?.start ?? 0,
      place: player.seat === game.winnerSeat ? 1 : null,
    }),
  );
  const newer = { roomId: null, table: null, finish: "first", turnSeconds: null, deadline: null };
  const round = roundAfter(moves.at(-1), game.currentSeat);
  const answer = {
    game: withDefaults(
      { ...game, players },
      { ...newer, round, quiz: null, question: null, endedAt: endOf(game) },
    ),
    moves: moves.map(upgradeMove),
  };
  return { ...receipt, answer: JSON.stringify(answer) };
}

function roundAfter(last: StoredMove | undefined, nextSeat: number | null): number {
  if (!last) return 1;
  return last.round + Number(nextSeat !== null && !last.rollAgain && nextSeat <= last.seat);
}

/** Keeps the order of the fields, so that an answer that lacks none is sent again byte for byte. */
const withDefaults = (fields: object, defaults: object) => ({ ...fields, ...defaults, ...fields });

/** Moves that were stored before format 3 name no skipped seats, and a replay cannot be held to that. */
export function isSameMove(stored: Move, replayed: Move): boolean {
  const skipped = stored.skipped.length > 0 ? replayed.skipped : [];
  return isDeepStrictEqual(stored, { ...replayed, skipped });
}
