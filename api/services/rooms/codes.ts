import { randomInt } from "node:crypto";
import type { RoomRecord } from "../../../db/store.ts";
import type { Context } from "../commit.ts";
import { hashToken } from "../tokens.ts";

/** No vowels, so no words, and nothing that looks like another character. */
const ALPHABET = "23456789BCDFGHJKMNPQRSTVWXZ";
const LENGTH = 8;
const LIFE_MS = 24 * 60 * 60 * 1000;

/** One that is neither a room's code nor a return code. */
export async function unusedCode(context: Context): Promise<string> {
  const { store } = context;
  const code = Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
  const isTaken = (await store.getRoomByCode(code)) ?? (await store.getReturnCode(hashToken(code)));
  return isTaken ? unusedCode(context) : code;
}

export async function freshCode(context: Context): Promise<{ code: string; codeMadeAt: number }> {
  return { code: await unusedCode(context), codeMadeAt: context.clock() };
}

/** Null if the room is closed, or its code has lapsed. */
export const liveCode = ({ code, codeMadeAt }: RoomRecord, now: number) =>
  now < codeMadeAt + LIFE_MS ? code : null;

/** Undefined if it cannot be a code. Phones turn hyphens into dashes, and some type wide letters. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize("NFKC")
    .replace(/[\s\p{Pd}\p{Cf}]/gu, "")
    .toUpperCase();
  return [...code].every((character) => ALPHABET.includes(character)) ? code : undefined;
}
