import { rulesInWords } from "../../../api/languages/rules.ts";
import type { Board, Variant } from "../api/types.ts";
import { t } from "../language.ts";

export function RulesList({ board, rules }: Pick<Variant, "board" | "rules">) {
  return (
    <ul>
      {rulesInWords(t, { board, rules }).map((rule) => (
        <li key={rule}>{rule}</li>
      ))}
    </ul>
  );
}

/** Whole, since a picture may have had to cut them short. */
export function SquareTexts({ board }: { board: Board }) {
  const squares = board.squares.filter(({ text }) => text);
  if (squares.length === 0) return null;
  return (
    <ul class="square-texts" aria-label={t("picture.texts")}>
      {squares.map(({ square, text }) => (
        <li key={square}>
          <b>{square}:</b> <bdi>{text}</bdi>
        </li>
      ))}
    </ul>
  );
}
