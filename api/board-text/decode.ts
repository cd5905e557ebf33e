import { stripVTControlCharacters } from "node:util";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { invalid } from "../problems.ts";
import { fail } from "./findings.ts";

const MAX_LINES = 10_000;

/** A name or a square's text in our own JSON, which is kept exactly as it is. */
const OWN_TEXT = /("(?:text|name)" ?: ?"(?:[^"\\\n]|\\.){0,500}")/;

/** With plain digits, spaces and line ends. Old DOS programs end a file with Ctrl-Z. */
const tidied = (text: string) =>
  stripVTControlCharacters(text)
    .replace(/[\p{Cf}\0]|\ufe0f|\cZ/gu, "")
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[\p{Zs}\f\v]/gu, " ")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .normalize("NFC");

/**
 * A byte that is not UTF-8 becomes U+FFFD, which the readers take for a bullet, a dash or an
 * accented letter: all that a board needs of Windows-1252.
 */
export function decodeText(bytes: Uint8Array): string {
  const parts = legacyHookDecode(bytes, "utf-8").split(OWN_TEXT);
  const text = parts.map((part, index) => (index % 2 ? part : tidied(part))).join("");
  if (/[^\P{Cc}\t\n]/u.test(text) || /^(%PDF|\{\\rtf)/.test(text))
    throw invalid({
      reason: "not-plain-text",
      detail:
        "This is not plain text. Save the spreadsheet or document as CSV or text, and send that.",
    });
  const lines = text.split("\n");
  const beyond = lines.findIndex((line, index) => index >= MAX_LINES && line.trim());
  if (beyond > 0)
    fail(beyond + 1, {
      reason: "text-too-long",
      detail: "A board has at most 10,000 lines. Send only the board.",
    });
  return lines.slice(0, MAX_LINES).join("\n");
}
