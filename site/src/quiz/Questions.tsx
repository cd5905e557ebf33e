import { useEffect, useRef, useState } from "preact/hooks";
import { QUIZ_LIMITS } from "../../../api/engine/quiz.ts";
import type { Question } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { t } from "../language.ts";
import type { QuizEditor } from "./editor.ts";
import { QuestionForm } from "./QuestionForm.tsx";

/** The quiz's questions, of which one at a time can be changed. */
export function Questions({ editor }: { editor: QuizEditor }) {
  const { questions } = editor.draft.value;
  const [edited, setEdited] = useState<Question | "new">();
  const [touched, setTouched] = useState<{ index: number }>();
  const section = useRef<HTMLElement>(null);
  const isEditing = edited === "new" || (edited !== undefined && questions.includes(edited));
  // The button that had the focus has gone, so its neighbour takes it.
  useEffect(() => {
    const buttons = section.current?.querySelectorAll<HTMLElement>("[data-opens]");
    if (touched) buttons?.[touched.index]?.focus();
  }, [touched]);

  const form = (index: number, next: number) => (
    <QuestionForm
      question={questions[index]}
      onDone={(typed) => {
        if (typed) editor.put(index, typed);
        setEdited(undefined);
        setTouched({ index: typed ? next : index });
      }}
    />
  );
  function remove(index: number, { detail: taps }: MouseEvent) {
    // The next question's button moves under the finger.
    if (taps > 1) return;
    editor.put(index);
    setTouched({ index });
  }

  return (
    <section class="column" ref={section}>
      <div class="row">
        <h2 class="grow">{t("quiz.count", { count: questions.length })}</h2>
        {editor.before.value && <Button onClick={() => editor.undo()}>{t("quiz.undo")}</Button>}
      </div>
      <ol id="questions">
        {questions.map((question, index) => (
          <li key={index}>
            {question === edited ? (
              form(index, index)
            ) : (
              <div class="row">
                <Written question={question} />
                <Button
                  data-opens
                  disabled={isEditing}
                  aria-label={`${t("quiz.change")}: ${question.text}`}
                  onClick={() => setEdited(question)}
                >
                  {t("quiz.change")}
                </Button>
                <Button
                  disabled={isEditing}
                  aria-label={`${t("quiz.delete")}: ${question.text}`}
                  onClick={(event) => remove(index, event)}
                >
                  {t("quiz.delete")}
                </Button>
              </div>
            )}
          </li>
        ))}
      </ol>
      {edited === "new" ? (
        form(questions.length, questions.length + 1)
      ) : (
        <Button
          data-opens
          disabled={isEditing || questions.length >= QUIZ_LIMITS.questions}
          onClick={() => setEdited("new")}
        >
          {t("quiz.add")}
        </Button>
      )}
    </section>
  );
}

function Written({ question: { text, answers, wrong, explanation } }: { question: Question }) {
  return (
    <div class="written">
      <b dir="auto">{text}</b>
      <span>
        {t("quiz.answer")}: <bdi>{answers.join(" | ")}</bdi>
      </span>
      {wrong && (
        <span class="quiet">
          {t("quiz.wrongAnswer")}: <bdi>{wrong.join(" | ")}</bdi>
        </span>
      )}
      {explanation && (
        <i class="quiet" dir="auto">
          {explanation}
        </i>
      )}
    </div>
  );
}
