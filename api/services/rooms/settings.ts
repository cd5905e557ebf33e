import { isDeepStrictEqual } from "node:util";
import type { GameRecord, RoomRecord } from "../../../db/store.ts";
import type { Client } from "../../load/client.ts";
import { invalid } from "../../problems.ts";
import { type Context, revised } from "../commit.ts";
import { chooseGame } from "../games/choosing.ts";
import { checkLineUp } from "../games/line-up.ts";
import { timeOut } from "../games/timers.ts";
import { awaitsComputer, deadlineAfter } from "../games/turns.ts";
import { requireHost } from "../tokens.ts";
import { freshCode } from "./codes.ts";
import { activeGames, type DealSettings } from "./deal.ts";
import { changeRoom, type RoomAccess, roomView } from "./room.ts";

export interface RoomChange {
  name?: string;
  open?: boolean;
  paused?: boolean;
  membersMayDeal?: boolean;
  defaults?: DealSettings;
}

export async function updateRoom(context: Context, access: RoomAccess, wanted: RoomChange) {
  const updated = await changeRoom(context, access, async ({ room, holder }) => {
    requireHost(holder);
    const { open, name = room.name, paused = room.paused } = wanted;
    const { membersMayDeal = room.membersMayDeal } = wanted;
    const checked =
      wanted.defaults && (await checkDefaults(context, access.client, room, wanted.defaults));
    const defaults = checked?.defaults ?? room.defaults;
    const code = open ? await freshCode(context) : { code: open === false ? null : room.code };
    const settings = { name, paused, membersMayDeal, defaults, ...code };
    if (isDeepStrictEqual({ ...room, ...settings }, room))
      return { answer: roomView(room, context.clock()) };

    const changed = revised(context, room, settings);
    const amend = (game: GameRecord) => withPause(context, game, paused);
    return {
      answer: roomView(changed, context.clock()),
      change: {
        room: changed,
        amendedGames:
          paused === room.paused
            ? undefined
            : { roomId: room.id, status: "active" as const, amend },
        ...checked?.stored,
        erases: name !== room.name,
      },
    };
  });
  if (wanted.paused === false) await rollForLeavers(context, updated.id);
  return updated;
}

/** Refuses what a deal would refuse, and gives them as they are stored. */
async function checkDefaults(
  context: Context,
  client: Client,
  room: RoomRecord,
  wanted: DealSettings,
) {
  const { tableSize = 2, turnSeconds, finish, dice } = wanted;
  if (dice?.mode === "manual" && turnSeconds)
    throw invalid("bad-value.timer", {}, "#/defaults/turnSeconds");
  const kept = room.defaults.quiz;
  const { playable, quiz, stored } = await chooseGame(context, wanted, "#/defaults", kept);
  const start = { square: playable.variant.rules.start, pointer: "#/defaults" };
  const starts = Array.from({ length: tableSize }, () => start);
  await checkLineUp(context.odds, client, playable, starts, finish);
  const { quiz: _, ...settings } = wanted;
  return { defaults: { ...settings, ...(quiz && { quiz }) }, stored };
}

/** When a pause is lifted, a person gets a full turn, and a computer's roll is due at once. */
function withPause(context: Context, game: GameRecord, paused: boolean): GameRecord {
  const resumedAt = paused ? game.resumedAt : context.clock();
  const changed = revised(context, game, { paused, resumedAt, deadline: null });
  const isDue = !paused && awaitsComputer(game);
  return { ...changed, deadline: isDue ? resumedAt : deadlineAfter(changed, []) };
}

/** So that the host's answer comes after those rolls. The timer makes any that fail here. */
async function rollForLeavers(context: Context, roomId: string): Promise<void> {
  const waiting = (await activeGames(context.store, roomId)).filter(awaitsComputer);
  await Promise.allSettled(waiting.map(({ id }) => timeOut(context, id)));
}
