import { EFFECTS, MAX_TEXT_LENGTH } from "../engine/board.ts";
import type { Findings } from "./findings.ts";
import type { Cell } from "./ledger.ts";
import { squareIn } from "./numbers.ts";

const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u;

export function addSpecialSquare(
  findings: Findings,
  { square, text, effect }: { square: Cell; text?: Cell; effect?: Cell },
): void {
  const known = EFFECTS.find((name) => name === effect?.text);
  if (effect?.text && !known) findings.refuse(square, ["unknown-effect"]);
  if (text && ([...text.text].length > MAX_TEXT_LENGTH || UNPRINTABLE.test(text.text)))
    findings.refuse(square, ["bad-square-text", { max: MAX_TEXT_LENGTH }]);
  findings.squares.push({
    at: square.at,
    square: squareIn(square.text) ?? 0,
    text: text?.text,
    effect: known,
  });
  findings.ledger.use(square);
  if (text) findings.ledger.use(text);
}
