import { stripVTControlCharacters } from "node:util";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { detect } from "jschardet";
import { invalid } from "../problems.ts";

/** A file's bytes, and the charset that its sender named. */
export interface Upload {
  bytes: Uint8Array;
  charset?: string;
}

/** With more code pages to choose from, short French is taken for one of them. */
const detectEncodings = ["UTF-8", "UTF-16", "windows-1252", "windows-1254"];

function decoded({ bytes, charset }: Upload): string {
  try {
    return new TextDecoder(
      getBOMEncoding(bytes) ?? charset ?? detect(bytes, { detectEncodings }).encoding ?? "utf-8",
      { fatal: true },
    ).decode(bytes);
  } catch {
    throw notPlainText(charset);
  }
}

const notPlainText = (charset?: string) =>
  charset ? invalid("not-plain-text.charset", { charset }) : invalid("not-plain-text");

/** The text as it was written, with one kind of line end. Old DOS programs end a file with Ctrl-Z. */
export function decodeText(upload: Upload): string {
  const text = stripVTControlCharacters(decoded(upload))
    .replace(/\0|\cZ/g, "")
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n")
    .replace(/[\f\v]/g, " ");
  if (/[^\P{Cc}\t\n]/u.test(text) || /^(%PDF|\{\\rtf)/.test(text)) throw notPlainText();
  return text;
}
