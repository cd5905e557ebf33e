export const SECTION_IDS = ["how-to-play", "board", "odds", "practice"] as const;

export interface Table {
  columns: string[];
  rows: string[][];
}

/** A paragraph's sentences. Those that are not true of a board are left false. */
export type Sentences = (string | false | undefined)[];

export interface Draft {
  paragraphs: Sentences[];
  table?: Table;
}
