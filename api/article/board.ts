import { type Board, EFFECTS, type JumpType, jumpsOf, type Span } from "../engine/board.ts";
import type { Setup } from "../engine/variant.ts";
import { rangesIn } from "../languages/problems.ts";
import { hasJumpOntoJump } from "../languages/rules.ts";
import type { Words } from "../languages/words.ts";
import type { Draft, Sentences } from "./section.ts";

/** More jumps than this that tie are counted, and not listed. */
const MOST_TIES = 3;

export const lengthOf = ({ from, to }: Span) => Math.abs(to - from);

export function longestOf(spans: Span[]): Span[] {
  const most = Math.max(...spans.map(lengthOf));
  return spans.filter((span) => lengthOf(span) === most);
}

export function countsInWords(t: Words, { ladders, snakes }: Board): string {
  const counts = { ladders: ladders.length, snakes: snakes.length };
  if (counts.ladders === 0)
    return t(counts.snakes > 0 ? "article.count.snakes" : "article.count.none", counts);
  return t(counts.snakes > 0 ? "article.count.both" : "article.count.ladders", counts);
}

function recordInWords(t: Words, type: JumpType, spans: Span[]): string | undefined {
  const holders = longestOf(spans);
  const [first] = holders;
  if (!first) return undefined;
  const length = lengthOf(first);
  const count = holders.length;
  if (count > MOST_TIES) return t(`article.${type}.tie`, { length, count });
  const where = t.allOf(holders.map((span) => t("article.span", { ...span })));
  return t(`article.${type}.${spans.length === 1 ? "only" : "record"}`, { length, where });
}

/** Near is within a tenth of the board. */
function lastSnakesInWords(t: Words, { size, snakes }: Board): string | false {
  const reach = Math.ceil(size / 10);
  const heads = snakes.map(({ from }) => from).filter((head) => size - head <= reach);
  if (heads.length === 0) return snakes.length > 1 && reach > 1 && t("article.clear", { reach });
  return snakes.length > 1 && t("article.near", { count: heads.length, squares: t.allOf(heads) });
}

function specialsInWords(t: Words, { squares }: Board): Sentences {
  return EFFECTS.map((effect) => {
    const marked = squares.filter((special) => special.effect === effect);
    const numbers = marked.map(({ square }) => square);
    const count = numbers.length;
    return count > 0 && t(`article.${effect}`, { count, squares: rangesIn(t, numbers) });
  });
}

export function theBoard(t: Words, { board, rules }: Setup): Draft {
  const rows = jumpsOf(board)
    .sort((a, b) => a.type.localeCompare(b.type))
    .map((jump) => [
      t(`designer.table.${jump.type}`),
      String(jump.from),
      jump.to === 0 ? t("picture.start") : String(jump.to),
      String(lengthOf(jump)),
    ]);
  const columns = (["type", "from", "to"] as const).map((head) => t(`designer.table.${head}`));
  return {
    paragraphs: [
      [
        countsInWords(t, board),
        recordInWords(t, "ladder", board.ladders),
        recordInWords(t, "snake", board.snakes),
        rules.chainJumps && hasJumpOntoJump(board) && t("article.measuredAlone"),
        lastSnakesInWords(t, board),
      ],
      specialsInWords(t, board),
      ...board.squares.map(({ square, text }) => [text && t("picture.says", { square, text })]),
    ],
    table: rows.length > 0 ? { columns: [...columns, t("boards.length")], rows } : undefined,
  };
}
