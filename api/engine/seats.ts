export const COLORS = [
  "red",
  "blue",
  "green",
  "yellow",
  "purple",
  "orange",
  "teal",
  "pink",
] as const;
export const MAX_PLAYERS = COLORS.length;
/** Turns running that everyone must miss before a game counts as deserted. */
export const MAX_TIMEOUTS = 3;
export const PLAYER_TYPES = ["human", "computer"] as const;

export type Color = (typeof COLORS)[number];
export type PlayerType = (typeof PLAYER_TYPES)[number];

export function colorOf(seat: number): Color {
  const color = COLORS[seat];
  if (!color) throw new RangeError(`There is no seat ${seat}.`);
  return color;
}

/** The seat's colour, capitalised: its default name, and how moves speak of it. */
export function colorName(seat: number): string {
  const color = colorOf(seat);
  return color.charAt(0).toUpperCase() + color.slice(1);
}

/** Whatever its case, so that Turkish i and ı do not make two people of one. */
export const isSameName = (one: string, other: string) =>
  ["en", "tr"].some(
    (language) => one.trim().localeCompare(other.trim(), language, { sensitivity: "accent" }) === 0,
  );
