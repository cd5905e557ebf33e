import { useEffect, useState } from "preact/hooks";
import { answerOf, api, asApiError, bearerHeader } from "../api/client.ts";
import type { Room } from "../api/types.ts";
import { forgetPass, type RoomPass, refreshPass, savedRooms, tokenOf } from "./passes.ts";

export interface SavedRoom {
  pass: RoomPass;
  room: Room;
}

/** The pass with its names as they are now. A host's member may have gone. */
export function passIn({ name, createdAt, members }: Room, pass: RoomPass): RoomPass {
  const me = members.find(({ id }) => id === pass.member?.id);
  const member = me && { ...pass.member, id: me.id, name: me.name };
  return { ...pass, name, createdAt, member };
}

async function check(saved: RoomPass): Promise<SavedRoom[]> {
  try {
    const params = { path: { roomId: saved.roomId } };
    const headers = bearerHeader(tokenOf(saved));
    const room = await answerOf(api.GET("/v1/rooms/{roomId}", { params, headers }));
    const pass = passIn(room, saved);
    refreshPass(pass);
    return [{ pass, room }];
  } catch (error) {
    if (!asApiError(error).isRetryable) forgetPass(saved);
    return [];
  }
}

/** This browser's passes that still work. The others are forgotten, since a name may have been erased. */
export const checkSavedRooms = async () => (await Promise.all(savedRooms().map(check))).flat();

/** No name is shown until the server has vouched for it. */
export function useSavedRooms() {
  const [checking] = useState(checkSavedRooms);
  const [passes, setPasses] = useState<RoomPass[]>([]);
  useEffect(() => void checking.then((saved) => setPasses(saved.map(({ pass }) => pass))), []);
  return { passes, checking };
}

/** Whether a game is waiting for the member whose pass this is. */
export async function isAtTable({ pass, room }: SavedRoom): Promise<boolean> {
  const me = room.members.find(({ id }) => id === pass.member?.id);
  if (!me?.gameId) return false;
  const params = { path: { gameId: me.gameId } };
  const { status, players } = await answerOf(api.GET("/v1/games/{gameId}", { params }));
  const seat = players.find(({ memberId }) => memberId === me.id);
  return status === "active" && seat?.type === "human" && seat.place === null;
}
