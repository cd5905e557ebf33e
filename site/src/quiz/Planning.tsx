import { ASKS, type Ask, DEFAULT_ASKING } from "../../../api/engine/asking.ts";
import { getOdds } from "../api/client.ts";
import { whileAwaited } from "../api/trouble.ts";
import type { ExactOdds } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Menu } from "../components/fields.tsx";
import { ANSWER_SECONDS, USUAL_TURN_SECONDS } from "../components/pace.ts";
import { t } from "../language.ts";
import { percent } from "../views/format.ts";
import { pageAt } from "../views/links.ts";
import { lessonLength, type Pace } from "./lesson-length.ts";
import { myQuizzes } from "./my-quizzes.ts";

/** A game and a room do not tell a quiz's id, so the one in use is a choice of its own. */
const IN_USE = "in use";

export const askChoices = (): [Ask, string][] => ASKS.map((ask) => [ask, t(`plan.ask.${ask}`)]);

interface Props extends Pace {
  inUse?: { name?: string; ask?: Ask } | null;
  variantId: string;
  players: number;
  /** With no id, it is the quiz in use. */
  onChange(quiz?: { id?: string; ask: Ask }): unknown;
}

/** Which quiz to play with, when to ask it, and how long that makes the game. */
export function QuizChoice({ inUse, variantId, players, onChange, ...pace }: Props) {
  const ask = inUse?.ask ?? DEFAULT_ASKING.ask;
  const quizzes: [string, string][] = myQuizzes.all().map(({ id, name }) => [id, name]);
  if (inUse) quizzes.unshift([IN_USE, t("plan.inUse", { name: inUse.name ?? "" })]);
  return (
    <div class="column">
      <div class="row menus">
        <div class="linked-menu">
          <Menu
            label={t("plan.quiz")}
            value={inUse ? IN_USE : ""}
            choices={[["", t("plan.noQuiz")], ...quizzes]}
            onChange={(id) => onChange(id ? { id, ask } : undefined)}
          />
          <a href={pageAt("quiz/")}>{t("plan.makeQuiz")}</a>
        </div>
        {inUse && (
          <Menu
            label={t("plan.ask")}
            value={ask}
            choices={askChoices()}
            onChange={(wanted) => onChange({ ask: wanted })}
          />
        )}
      </div>
      {inUse && (
        <Estimate
          about={`${variantId} ${players}`}
          ask={ask}
          load={() => getOdds(variantId, players, { ask })}
          {...pace}
        />
      )}
      {inUse && <a href={pageAt("designer/")}>{t("plan.makeBoard")}</a>}
    </div>
  );
}

/** `about` changes whenever `load` would give other odds. */
export function Estimate(props: Pace & { about: string; ask: Ask; load(): Promise<ExactOdds> }) {
  const { about, ask, load, ...pace } = props;
  const { answer: odds, error } = useAnswer(`${about} ${ask}`, load);
  const length = odds && lessonLength(odds, pace);
  return (
    <p class="estimate notice" aria-live="polite">
      {t(`plan.rule.${ask}`)}{" "}
      {length ? (
        <>
          <b>
            {t("plan.length", {
              players: odds.players,
              minutes: Math.max(1, Math.round(length.minutes)),
              questions: Math.round(length.questionsEach),
            })}
          </b>{" "}
          {t("plan.allows", {
            turn: pace.turnSeconds ?? USUAL_TURN_SECONDS,
            answer: ANSWER_SECONDS,
            right: percent(DEFAULT_ASKING.accuracy / 100, 0),
          })}
        </>
      ) : (
        <b>{whileAwaited(error)}</b>
      )}
    </p>
  );
}
