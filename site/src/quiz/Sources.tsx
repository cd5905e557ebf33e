import { useState } from "preact/hooks";
import { QUIZ_LIMITS } from "../../../api/engine/quiz.ts";
import { ApiError, asApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import { NumberBox } from "../components/NumberBox.tsx";
import { type Outcome, TextOrFile } from "../components/TextOrFile.tsx";
import { t } from "../language.ts";
import { useTyped } from "../use-typed.ts";
import { type QuizEditor, readQuestions } from "./editor.ts";
import { SumsForm } from "./SumsForm.tsx";
import { makeSums } from "./sums.ts";

const USUAL_SUMS = 30;

type Ignored = Awaited<ReturnType<typeof readQuestions>>["ignored"];

export function FromSheet({ editor }: { editor: QuizEditor }) {
  const [text, setText] = useTyped("questions");
  const [outcome, setOutcome] = useState<Outcome & { ignored?: Ignored }>({});
  const { ignored = [] } = outcome;

  async function read(content: string | Blob, fileName = "") {
    const sheet = await readQuestions(content).catch(asApiError);
    if (sheet instanceof ApiError)
      return setOutcome({ trouble: explain(sheet, { "too-large": "quiz.tooLarge" }) });
    const name = sheet.name ?? fileName.replace(/\.\w+$/, "").slice(0, QUIZ_LIMITS.name);
    if (!editor.draft.value.name && name) editor.rename(name);
    setOutcome({ news: editor.add(sheet.questions), ignored: sheet.ignored });
  }

  return (
    <section id="sheet" class="panel">
      <h2>{t("quiz.fromSheet")}</h2>
      <TextOrFile
        label={t("quiz.paste")}
        example={`${t("quiz.question")}; ${t("quiz.answer")}\n7 + 8; 15`}
        text={text}
        onType={setText}
        outcome={outcome}
        onOutcome={setOutcome}
        onRead={read}
      />
      {ignored.length > 0 && (
        <div id="passed-over" class="notice">
          <p>{t("quiz.passedOver", { count: ignored.length })}</p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus */}
          <ul tabIndex={0}>
            {ignored.map(({ line, text }) => (
              <li key={line}>
                {t("quiz.row", { line })} <q dir="auto">{text}</q>
              </li>
            ))}
          </ul>
        </div>
      )}
    </section>
  );
}

export function FromSums({ editor }: { editor: QuizEditor }) {
  const [news, setNews] = useState("");
  return (
    <details class="panel">
      <summary>{t("quiz.makeSums")}</summary>
      <SumsForm
        action={t("quiz.addSums")}
        onSubmit={(wish, { count }) => setNews(editor.add(makeSums(wish, Number(count))))}
      >
        <NumberBox
          label={t("quiz.howMany")}
          name="count"
          min={1}
          max={QUIZ_LIMITS.questions}
          initial={USUAL_SUMS}
        />
      </SumsForm>
      <p aria-live="polite">{news}</p>
    </details>
  );
}
