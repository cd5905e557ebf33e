import { useState } from "preact/hooks";
import { faultInWords } from "../../../api/languages/problems.ts";
import { ApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import { Alert } from "../components/fields.tsx";
import { t } from "../language.ts";
import { pageAt } from "../views/links.ts";
import { withOwnFields } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { ImportReview } from "./ImportReview.tsx";
import { type Reading, readBoard } from "./reading.ts";

const TOO_LARGE = {
  "too-large": "designer.import.tooLarge",
} as const;

export function Import({ editor }: { editor: Editor }) {
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState<{ reading?: Reading; trouble?: string; news?: string }>(
    {},
  );
  const { reading, trouble = "", news } = outcome;

  async function read(content: string | Blob) {
    const result = await readBoard(content, editor.board.value.size);
    if (!(result instanceof ApiError)) return setOutcome({ reading: result });
    const details = result.problem?.errors?.map((fault) => faultInWords(t, fault)).join("\n");
    setOutcome({ trouble: details ?? explain(result, TOO_LARGE) });
  }

  async function readFile(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) await read(file);
    // So that the same file can be chosen again, once it is corrected.
    input.value = "";
  }

  function use(checked: Reading) {
    editor.edit(withOwnFields(editor.draft.value, checked));
    setOutcome({ news: t("designer.import.done") });
  }

  return (
    <details id="import" class="panel">
      <summary>{t("designer.import.title")}</summary>
      <label>
        <span>
          {t.rich("designer.import.text", {
            a: (inner) => <a href={pageAt("reference/board-text/")}>{inner}</a>,
          })}
        </span>
        <textarea
          rows={4}
          placeholder={t("designer.import.example")}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setOutcome({});
          }}
        />
      </label>
      <button type="button" onClick={() => read(text)}>
        {t("designer.import.read")}
      </button>
      <label>
        {t("designer.import.file")}
        <input type="file" onChange={({ currentTarget }) => readFile(currentTarget)} />
      </label>
      <Alert message={trouble} />
      <p aria-live="polite">{news}</p>
      {reading && (
        <ImportReview first={reading} editor={editor} onUse={use} onCancel={() => setOutcome({})} />
      )}
    </details>
  );
}
