import { hash } from "node:crypto";
import type { TokenRecord } from "../../db/store.ts";
import { problem } from "../problems.ts";
import type { Context } from "./commit.ts";

const TOKEN_BYTES = 24;

export const HOST = "host";

/** Tokens are random, so a fast hash is enough, and comparing hashes leaks nothing by its timing. */
export const hashToken = (token: string) => hash("sha256", token, "base64url");

/** The token, to show once, and what is stored in its place. */
export function issueToken(
  { randomBytes }: Context,
  partyId: string,
  holder: string | number,
): { token: string; record: TokenRecord } {
  const kind = holder === HOST ? HOST : typeof holder === "number" ? "seat" : "member";
  const token = `${kind}_${randomBytes(TOKEN_BYTES).toString("base64url")}`;
  return { token, record: { partyId, holder: String(holder), hash: hashToken(token) } };
}

export async function findHolder(
  { store }: Context,
  partyId: string,
  token: string | undefined,
  gameId?: string,
) {
  if (token === undefined) throw problem("unauthorized");
  const tokenHash = hashToken(token);
  return { tokenHash, holder: await store.getHolder(partyId, tokenHash, gameId) };
}

export function requireHost(role: string | number): void {
  if (role !== HOST) throw problem("forbidden.not-host");
}
