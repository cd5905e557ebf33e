import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../language.ts";
import { isWorkbook, type Sheet, sheetsOf } from "../workbook.ts";
import { Button } from "./Button.tsx";
import { Alert, Form } from "./fields.tsx";

export interface Outcome {
  trouble?: string;
  news?: string;
}

interface Props {
  label: ComponentChildren;
  example: string;
  text: string;
  onType(text: string): void;
  outcome: Outcome;
  onOutcome(outcome: Outcome): void;
  /** A workbook's sheet comes as text, and any other file as its bytes. */
  onRead(content: string | Blob, fileName?: string): Promise<void>;
}

/** A box to paste into, and a way to open a file in its place. */
export function TextOrFile({ label, example, text, onType, outcome, onOutcome, onRead }: Props) {
  const [workbook, setWorkbook] = useState<{ name: string; sheets: Sheet[] }>();

  function read(content: string | Blob, fileName?: string) {
    onOutcome({ news: t("workbook.reading") });
    return onRead(content, fileName);
  }

  async function readWorkbook(file: File) {
    onOutcome({ news: t("workbook.reading") });
    const sheets = await sheetsOf(file);
    if (typeof sheets === "string") return onOutcome({ trouble: sheets });
    const [first, second] = sheets;
    if (first && !second) return read(first.text, file.name);
    setWorkbook({ name: file.name, sheets });
    onOutcome({ news: t("workbook.whichSheet") });
  }

  async function readFile(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    setWorkbook(undefined);
    if (file) await (isWorkbook(file) ? readWorkbook(file) : read(file, file.name));
    // So that the same file can be chosen again, once it is corrected.
    input.value = "";
  }

  return (
    <>
      <label>
        <span>{label}</span>
        <textarea
          rows={4}
          placeholder={example}
          value={text}
          onInput={({ currentTarget }) => {
            onType(currentTarget.value);
            onOutcome({});
          }}
        />
      </label>
      <Form class="row" onSubmit={() => read(text)}>
        <button type="submit">{t("workbook.readText")}</button>
      </Form>
      <label>
        {t("workbook.orFile")}
        <input type="file" onChange={({ currentTarget }) => readFile(currentTarget)} />
      </label>
      <Alert message={outcome.trouble ?? ""} />
      <p aria-live="polite">{outcome.news}</p>
      {workbook && (
        <div class="row">
          {workbook.sheets.map((sheet) => (
            <Button key={sheet.name} onClick={() => read(sheet.text, workbook.name)}>
              {t("workbook.readSheet", { name: sheet.name })}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
