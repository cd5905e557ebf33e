import { invalid } from "../problems.ts";

/** Text from a file in whatever encoding it was saved, with plain digits, spaces and line ends. */
export function decodeText(bytes: Uint8Array): string {
  const text = decode(bytes)
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    // Old DOS programs end a file with Ctrl-Z.
    .replace(/\p{Cf}|\ufe0f|\cZ\s*$/gu, "")
    .replace(/[\p{Zs}\f\v]/gu, " ")
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[‐‑‒–—−]/g, "-")
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[^\P{Nd}0-9]/gu, digitValue)
    .normalize("NFC");
  if (/[^\P{Cc}\t\n]/u.test(text) || text.startsWith("%PDF") || text.startsWith("{\\rtf")) {
    throw invalid({
      detail:
        "This is not plain text. Save the spreadsheet or document as CSV or text, and send that.",
    });
  }
  return text;
}

function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows in the zero half of each digit.
  const zeros = (side: number) =>
    bytes.filter((byte, index) => byte === 0 && index % 2 === side).length;
  if ((first === 0xff && second === 0xfe) || zeros(1) > bytes.length / 8)
    return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || zeros(0) > bytes.length / 8)
    return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some Node releases decode Windows-1252 as Latin-1, so its punctuation is mapped here.
    return Array.from(
      bytes,
      (byte) => WINDOWS_PUNCTUATION[byte - 0x80] ?? String.fromCharCode(byte),
    ).join("");
  }
}

const WINDOWS_PUNCTUATION = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/** Unicode keeps each script's digits together, from zero to nine. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}
