import type { Board } from "../engine/board.ts";
import { decodeText } from "./decode.ts";
import { withinLimits } from "./extent.ts";
import { Findings } from "./findings.ts";
import { readLines } from "./lines.ts";
import { isLiteral, readLiteral } from "./literal.ts";

/** A board from text as people write it. What is unclear is refused by line, never guessed. */
export function parseBoard(bytes: Uint8Array, size?: number): Board {
  const text = withinLimits(decodeText(bytes));
  const findings = new Findings(size);
  if (isLiteral(text)) readLiteral(text, findings);
  else readLines(text, findings);
  return findings.board();
}
