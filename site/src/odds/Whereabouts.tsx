import { answerOf, api } from "../api/client.ts";
import { whileAwaited } from "../api/trouble.ts";
import type { Variant } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Board } from "../components/Board.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { t } from "../language.ts";
import { csvUrl } from "../views/csv.ts";
import { percent } from "../views/format.ts";
import { rich } from "../views/rich.tsx";
import { HeatKey, heatScale } from "./BoardFigures.tsx";
import { FIRST_TURNS, MOST_TURNS } from "./question.ts";

const LIKELIEST = 5;
/** Smaller chances round to nothing, and are not written on the board. */
const LEAST_WRITTEN = 0.005;

/** Where a lone pawn is after n turns. `usualTurns` is as far as the slider need go. */
export function Whereabouts(props: {
  variant: Variant;
  usualTurns: number;
  wanted: number;
  onSlide(turns: number): void;
  /** Only once the slider is let go, since Safari limits how often an address may change. */
  onChange(turns: number): void;
}) {
  const { variant, usualTurns, wanted, onSlide, onChange } = props;
  const lastTurn = Math.min(MOST_TURNS, Math.max(usualTurns, FIRST_TURNS));
  const turns = Math.min(wanted, lastTurn);
  const params = { path: { variantId: variant.id }, query: { turns: lastTurn } };
  const { answer, error } = useAnswer(variant.id, () =>
    answerOf(api.GET("/v1/variants/{variantId}/occupancy", { params })),
  );
  const chances = answer?.chances[turns];
  if (!chances) return <p>{whileAwaited(error)}</p>;

  const { size } = variant.board;
  const bySquare = chances.map((chance, square) => ({ square, chance }));
  const likeliest = bySquare
    .filter(({ square, chance }) => square < size && chance > 0)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, LIKELIEST);
  // The finish would soon outshine every other square.
  const most = likeliest[0]?.chance ?? 1;
  const squares = bySquare
    .filter(({ square, chance }) => square > 0 && chance >= LEAST_WRITTEN)
    .map(({ square, chance }) => ({ square, text: percent(chance, 0) }));
  return (
    <div id="whereabouts" class="side-by-side">
      <div>
        <Board
          board={{ ...variant.board, squares }}
          title={t("odds.whereaboutsTitle", { turns })}
          fills={chances.map(heatScale(most))}
        />
        <HeatKey most={percent(most)} />
      </div>
      <div class="controls column not-content">
        <label>
          <span>{t("odds.afterTurns", { turns })}</span>
          <input
            type="range"
            min={0}
            max={lastTurn}
            value={turns}
            onInput={({ currentTarget }) => onSlide(currentTarget.valueAsNumber)}
            onChange={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
          />
        </label>
        <p id="finished" aria-live="polite">
          {rich("odds.finishedBy", { chance: percent(chances[size] ?? 0) })}
        </p>
        <FigureTable
          label={t("odds.likeliestTable")}
          heads={[t("odds.likeliest"), t("odds.chance")]}
          rows={likeliest.map(({ square, chance }) => [
            t("odds.squareName", { square }),
            percent(chance),
          ])}
        />
        <p class="quiet">
          <a href={csvUrl(variant.id, "odds", { table: "occupancy", turns: lastTurn })}>
            {t("odds.csv.occupancy")}
          </a>
        </p>
      </div>
    </div>
  );
}
