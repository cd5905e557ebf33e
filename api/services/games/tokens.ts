import { hash } from "node:crypto";
import type { GameRecord } from "../../../db/store.ts";
import { Problem } from "../../problems.ts";
import type { GameContext } from "./context.ts";

const TOKEN_BYTES = 24;

export interface Caller {
  tokenHash: string;
  role: "host" | number;
}

/** Tokens are random, so a fast hash is enough, and comparing hashes leaks nothing by its timing. */
export const hashToken = (token: string) => hash("sha256", token, "base64url");

export function newToken({ randomBytes }: GameContext, kind: "host" | "seat"): string {
  return `${kind}_${randomBytes(TOKEN_BYTES).toString("base64url")}`;
}

export function identify(game: GameRecord, token: string | undefined): Caller {
  if (token === undefined) throw new Problem("unauthorized");
  const tokenHash = hashToken(token);
  if (tokenHash === game.hostTokenHash) return { tokenHash, role: "host" };
  const seat = game.seats.findIndex((candidate) => candidate.tokenHash === tokenHash);
  if (seat < 0) {
    throw new Problem(
      "unauthorized",
      "That is not one of this game's tokens. The host can give your seat a new one.",
    );
  }
  return { tokenHash, role: seat };
}

export function requireHost({ role }: Caller): void {
  if (role !== "host")
    throw new Problem("forbidden", "Only the host can do this. Use the host's token.");
}
