import { openStream } from "./events.ts";

export const QUICK_BOARD = { board: { size: 12 }, rules: { overshoot: "win" } };
export const ONE_ROLL = { board: { size: 2 }, rules: { start: 1, overshoot: "win" } };

export const follow = (api, room, token = room.host, query = "") =>
  openStream(`${api.url}${room.path}/events${query}`, { Authorization: `Bearer ${token}` });
