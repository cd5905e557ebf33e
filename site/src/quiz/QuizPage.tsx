import { useEffect, useState } from "preact/hooks";
import { QUIZ_LIMITS } from "../../../api/engine/quiz.ts";
import { useTrouble } from "../api/trouble.ts";
import { Button } from "../components/Button.tsx";
import { ConfirmDialog, confirm } from "../components/Confirm.tsx";
import { Alert } from "../components/fields.tsx";
import { t } from "../language.ts";
import { Actions } from "./Actions.tsx";
import { QuizEditor } from "./editor.ts";
import type { SavedQuiz } from "./my-quizzes.ts";
import { PrintedCards } from "./PrintedCards.tsx";
import { Questions } from "./Questions.tsx";
import { FromSheet, FromSums } from "./Sources.tsx";
import "./quiz.css";

export function QuizPage({ usualVariant }: { usualVariant: string }) {
  const [editor] = useState(() => new QuizEditor());
  const trouble = useTrouble({ "not-found": "quiz.notFound" });
  /** What was said about one quiz's sheet must not stay beside the next. */
  const [opened, setOpened] = useState(0);
  const { name, questions } = editor.draft.value;

  /** With no id, it begins a new one. */
  const turnTo = (id?: string) =>
    trouble.attempt(async () => {
      const words = { question: t("quiz.discardQuestion"), yes: t("quiz.discard") };
      if (editor.hasUnsavedWork && !(await confirm(words))) return;
      if (id) await editor.open(id);
      else editor.clear();
      setOpened((count) => count + 1);
    });
  async function followLink() {
    if (!/^#[0-9a-f]+$/.test(location.hash)) return;
    await turnTo(location.hash.slice(1));
    // The id gives the answers away, and the address bar may be on a projector.
    if (!trouble.mayRetry.value) history.replaceState(null, "", location.pathname);
  }
  useEffect(() => {
    addEventListener("hashchange", followLink);
    void followLink();
  }, []);

  return (
    <>
      <div id="quiz">
        <div class="column">
          <FromSheet key={`sheet ${opened}`} editor={editor} />
          <FromSums key={`sums ${opened}`} editor={editor} />
          <MyQuizzes editor={editor} onOpen={turnTo} />
        </div>
        <div class="column">
          <div class="share-link">
            <label>
              {t("quiz.name")}
              <input
                dir="auto"
                autocomplete="off"
                maxLength={QUIZ_LIMITS.name}
                placeholder={t("quiz.defaultName")}
                value={name}
                onInput={({ currentTarget }) => editor.rename(currentTarget.value)}
              />
            </label>
            <Button onClick={() => turnTo()}>{t("quiz.new")}</Button>
          </div>
          <Alert message={trouble.message.value} />
          {questions.length > 0 && (
            <Actions editor={editor} trouble={trouble} usualVariant={usualVariant} />
          )}
          <Questions key={opened} editor={editor} />
        </div>
        <ConfirmDialog />
      </div>
      <PrintedCards name={name || t("quiz.defaultName")} questions={questions} />
    </>
  );
}

function MyQuizzes({ editor, onOpen }: { editor: QuizEditor; onOpen(id: string): void }) {
  const quizzes = editor.saved.value;
  async function forget({ id, name }: SavedQuiz) {
    const question = t("saved.forgetQuestion", { name });
    if (await confirm({ question, yes: t("saved.forget") })) editor.forget(id);
  }
  if (quizzes.length === 0) return null;
  return (
    <section id="my-quizzes" class="panel">
      <h2>{t("quiz.mine")}</h2>
      <p class="quiet">{t("quiz.mineAbout")}</p>
      <ul class="entries">
        {quizzes.map((quiz) => (
          <li key={quiz.id}>
            <span>
              <b dir="auto">{quiz.name}</b>
              <span class="quiet">{t("quiz.count", { count: quiz.questionCount })}</span>
            </span>
            <Button onClick={() => onOpen(quiz.id)}>{t("quiz.open")}</Button>
            <Button onClick={() => forget(quiz)}>{t("saved.forget")}</Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
