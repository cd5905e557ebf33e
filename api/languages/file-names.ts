/** Many file systems allow 255 bytes, and a letter can take four. */
const MOST_LETTERS = 40;

/** A download's name, without its ending. Of users' text it keeps the letters and digits. */
export function fileName(...parts: (string | number)[]): string {
  const wordsOf = (part: string | number) =>
    Array.from(String(part))
      .slice(0, MOST_LETTERS)
      .join("")
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return parts.flatMap(wordsOf).join("-");
}

export const dayOf = (time: number) => new Date(time).toISOString().slice(0, "yyyy-mm-dd".length);
