import type { Question } from "../api/types.ts";
import { t } from "../language.ts";

/** In the alphabet's order, which says nothing of which is right. */
const choicesOf = ({ answers, wrong }: Question) =>
  wrong ? [...answers, ...wrong].sort(new Intl.Collator(t.locale, { numeric: true }).compare) : [];

/** Cards to cut out, and their key on a page of its own. Only paper shows them. */
export function PrintedCards({ name, questions }: { name: string; questions: Question[] }) {
  return (
    <div class="printed-quiz">
      <ol class="question-cards">
        {questions.map((question, index) => (
          <li key={index}>
            <small>
              {index + 1} · <bdi>{name}</bdi>
            </small>
            <b dir="auto">{question.text}</b>
            {choicesOf(question).map((choice) => (
              <span key={choice} class="choice" dir="auto">
                {choice}
              </span>
            ))}
          </li>
        ))}
      </ol>
      <section class="key">
        <h2>{t("quiz.key", { name })}</h2>
        <ol>
          {questions.map(({ text, answers, explanation }, index) => (
            <li key={index}>
              <bdi>{text}</bdi> → <b dir="auto">{answers.join(" | ")}</b>{" "}
              <i dir="auto">{explanation}</i>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}
