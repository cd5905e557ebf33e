import { ASKS } from "../../../api/engine/asking.ts";
import { pawnsInteract } from "../../../api/engine/rules.ts";
import { getOdds } from "../api/client.ts";
import { whileAwaited } from "../api/trouble.ts";
import type { Variant } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { FigureTable } from "../components/Figures.tsx";
import { t } from "../language.ts";
import { percent } from "../views/format.ts";

/** How many answers in a hundred each of the two gets right. */
const BETTER = 90;
const WORSE = 60;

/** For each way of asking: the better player's chance of winning, going first and going second. */
const chancesOn = ({ id }: Variant) =>
  Promise.all(
    ASKS.map(async (ask) => {
      const first = await getOdds(id, 2, { ask, accuracy: `${BETTER},${WORSE}` });
      const second = await getOdds(id, 2, { ask, accuracy: `${WORSE},${BETTER}` });
      return { ask, chances: [first.race.winProbability[0], second.race.winProbability[1]] };
    }),
  );

/** What knowing the answers is worth, in a game with a quiz. */
export function Knowing({ variant }: { variant: Variant }) {
  const hasCaptures = pawnsInteract(variant.rules, 2);
  const { answer, error } = useAnswer(variant.id, async () => !hasCaptures && chancesOn(variant));
  if (hasCaptures) return <p>{t("odds.knowingCaptures")}</p>;
  const shares = { better: percent(BETTER / 100, 0), worse: percent(WORSE / 100, 0) };
  return (
    <div id="knowing">
      <p>{t("odds.knowing", shares)}</p>
      {answer ? (
        <FigureTable
          label={t("odds.knowingHeading")}
          heads={[t("plan.ask"), t("odds.goingFirst"), t("odds.goingSecond")]}
          rows={answer.map(({ ask, chances }) => [
            t(`plan.ask.${ask}`),
            ...chances.map((chance = 0) => percent(chance)),
          ])}
        />
      ) : (
        <p>{whileAwaited(error)}</p>
      )}
    </div>
  );
}
