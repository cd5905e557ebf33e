/** The most moves that are read, played or worded before other requests get their turn. */
export const PAGE_MOVES = 200;
