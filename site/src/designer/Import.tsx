import { useState } from "preact/hooks";
import { Alert } from "../components/fields.tsx";
import { t } from "../language.ts";
import { useTyped } from "../use-typed.ts";
import { englishOnly, pageAt } from "../views/links.ts";
import { isWorkbook, type Sheet, sheetsOf } from "../workbook.ts";
import { withImport } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { ImportReview } from "./ImportReview.tsx";
import { type Reading, readBoard } from "./reading.ts";

export function Import({ editor }: { editor: Editor }) {
  const [text, setText] = useTyped("import");
  const [hadText] = useState(text !== "");
  const [sheets, setSheets] = useState<Sheet[]>([]);
  const [outcome, setOutcome] = useState<{ reading?: Reading; trouble?: string; news?: string }>(
    {},
  );
  const { reading, trouble = "", news } = outcome;

  async function read(content: string | Blob) {
    setOutcome({ news: t("designer.import.reading") });
    const result = await readBoard(content, editor.board.value.size);
    setOutcome(typeof result === "string" ? { trouble: result } : { reading: result });
  }

  async function readWorkbook(file: File) {
    setOutcome({ news: t("designer.import.reading") });
    const found = await sheetsOf(file);
    if (typeof found === "string") return setOutcome({ trouble: found });
    const [first, second] = found;
    if (first && !second) return read(first.text);
    setSheets(found);
    setOutcome({ news: t("workbook.whichSheet") });
  }

  async function readFile(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    setSheets([]);
    if (file) await (isWorkbook(file) ? readWorkbook(file) : read(file));
    // So that the same file can be chosen again, once it is corrected.
    input.value = "";
  }

  function use(checked: Reading) {
    editor.replaceWith(withImport(editor.draft.value, checked));
    setOutcome({ news: t("designer.import.done") });
  }

  return (
    <details id="import" class="panel" open={hadText}>
      <summary>{t("designer.import.title")}</summary>
      <label>
        <span>
          {t.rich("designer.import.text", {
            a: (inner) => (
              <a href={pageAt("reference/board-text/")}>
                {inner}
                {englishOnly()}
              </a>
            ),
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
      {sheets.length > 0 && (
        <div class="row">
          {sheets.map((sheet) => (
            <button key={sheet.name} type="button" onClick={() => read(sheet.text)}>
              {t("workbook.readSheet", { name: sheet.name })}
            </button>
          ))}
        </div>
      )}
      {reading && (
        <ImportReview first={reading} editor={editor} onUse={use} onCancel={() => setOutcome({})} />
      )}
    </details>
  );
}
