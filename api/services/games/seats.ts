import { isDeepStrictEqual } from "node:util";
import type { GameRecord, GameUpdate, Seat } from "../../../db/store.ts";
import type { Course } from "../../engine/step.ts";
import type { Language } from "../../languages/languages.ts";
import { reserveFor } from "../../load/allowance.ts";
import type { Client } from "../../load/client.ts";
import { problem } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { HOST, issueToken, requireHost } from "../tokens.ts";
import { type Access, changeGame, refuseInRoom } from "./change.ts";
import { naming } from "./create.ts";
import { withResults } from "./results.ts";
import { abandoned, playOn } from "./turns.ts";
import { gameView, updateView } from "./views.ts";

function seatOf({ seats }: GameRecord, seat: number): Seat {
  const found = seats[seat];
  if (!found) throw problem("not-found.seat", { seat, last: seats.length - 1 });
  return found;
}

/** Hands a seat to the computer. A game that cannot go on without its player is abandoned. */
export function leave(
  client: Client,
  course: Course,
  game: GameRecord,
  seat: number,
): Promise<GameUpdate> {
  const { state, diceMode } = game;
  const left: Seat = { ...seatOf(game, seat), type: "computer", leftAt: state.moveCount };
  const seats = game.seats.with(seat, left);
  const isDeserted =
    seats.every(({ type }) => type === "computer") ||
    (diceMode === "manual" && !state.finishers.includes(seat));
  const rest = isDeserted && game.status === "active" ? abandoned(game) : game;
  return playOn(client, course, { ...rest, seats });
}

/** Renames a player, or hands their seat to the computer. */
export function updatePlayer(
  context: Context,
  access: Access,
  seat: number,
  wanted: { name?: string | null; type?: "computer" },
  language?: Language,
) {
  return changeGame(context, access, async ({ game, course }, { role }) => {
    const player = seatOf(game, seat);
    if (role !== HOST && role !== seat) throw problem("forbidden");
    const { name, type = player.type } = wanted;
    const renamed = name === undefined ? player : { ...player, ...naming(name, seat, language) };
    const isRenamed = !isDeepStrictEqual(renamed, player);
    if (!isRenamed && type === player.type) return { answer: updateView({ game, moves: [] }) };

    const named = revised(context, game, { seats: game.seats.with(seat, renamed) });
    const played =
      type === player.type
        ? { game: named, moves: [] }
        : await leave(access.client, course, named, seat);
    return {
      answer: updateView(played),
      change: { ...(await withResults(context, { game, course }, played)), erases: isRenamed },
      reserve: reserveFor(game, played.game),
    };
  });
}

export function replaceToken(context: Context, access: Access, seat: number) {
  return changeGame(context, access, async ({ game }, { role }) => {
    requireHost(role);
    refuseInRoom(game);
    const player: Seat = { ...seatOf(game, seat), type: "human", leftAt: null, timeouts: 0 };
    const changed = revised(context, game, { seats: game.seats.with(seat, player) });
    const { token, record } = issueToken(context, game.partyId, seat);
    return {
      answer: { game: gameView(changed), token },
      change: {
        updated: { game: changed, moves: [] },
        revoked: record,
        granted: [{ ...record, firstGameId: game.id }],
      },
    };
  });
}
