import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { QUIZ_LIMITS } from "../../../api/engine/quiz.ts";
import type { Question } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { Alert, Form } from "../components/fields.tsx";
import { t } from "../language.ts";

const oneLine = (text: string) => text.replace(/[\s\p{Cc}]+/gu, " ").trim();
const linesIn = (text: string) => [...new Set(text.split("\n").map(oneLine).filter(Boolean))];

/** The question that was typed, or what is wrong with it. */
function questionIn(fields: Record<string, string>): Question | string {
  const [text, explanation] = [oneLine(fields.text ?? ""), oneLine(fields.explanation ?? "")];
  const [answers, wrong] = [linesIn(fields.answers ?? ""), linesIn(fields.wrong ?? "")];
  const { inList, answer: letters } = QUIZ_LIMITS;
  const inBoth = wrong.find((choice) => answers.includes(choice));
  if (!text || answers.length === 0) return t("quiz.needsAnswer");
  if (inBoth) return t("quiz.inBoth", { choice: inBoth });
  const isTooLong = [...answers, ...wrong].some((answer) => [...answer].length > letters);
  if (isTooLong || Math.max(answers.length, wrong.length) > inList)
    return t("quiz.tooManyAnswers", { most: inList, letters });
  return { text, answers, ...(wrong.length > 0 && { wrong }), ...(explanation && { explanation }) };
}

export function QuestionForm(props: { question?: Question; onDone(question?: Question): void }) {
  const { question, onDone } = props;
  const [trouble, setTrouble] = useState("");
  const first = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  function keep(fields: Record<string, string>) {
    const typed = questionIn(fields);
    if (typeof typed === "string") setTrouble(typed);
    else onDone(typed);
  }
  const line = { dir: "auto", autocomplete: "off", maxLength: QUIZ_LIMITS.text } as const;
  return (
    <Form class="panel" onSubmit={keep}>
      <label>
        {t("quiz.question")}
        <input name="text" required ref={first} defaultValue={question?.text} {...line} />
      </label>
      <label>
        {t("quiz.answersLabel")}
        <textarea name="answers" required dir="auto" defaultValue={question?.answers.join("\n")} />
      </label>
      <label>
        {t("quiz.wrongLabel")}
        <textarea name="wrong" dir="auto" defaultValue={question?.wrong?.join("\n")} />
      </label>
      <label>
        {t("quiz.explanationLabel")}
        <input name="explanation" defaultValue={question?.explanation} {...line} />
      </label>
      <Alert message={trouble} />
      <div class="row">
        <button type="submit" class="primary">
          {t("quiz.keep")}
        </button>
        <Button onClick={() => onDone()}>{t("common.cancel")}</Button>
      </div>
    </Form>
  );
}
