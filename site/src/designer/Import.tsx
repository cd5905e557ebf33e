import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import { type Outcome, TextOrFile } from "../components/TextOrFile.tsx";
import { t } from "../language.ts";
import { useTyped } from "../use-typed.ts";
import { englishOnly, pageAt } from "../views/links.ts";
import { rich } from "../views/rich.tsx";
import { withImport } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { ImportReview } from "./ImportReview.tsx";
import { type Reading, readBoard } from "./reading.ts";

export function Import({ editor }: { editor: Editor }) {
  const [text, setText] = useTyped("import");
  const [hadText] = useState(text !== "");
  const [outcome, setOutcome] = useState<Outcome & { reading?: Reading }>({});
  const { reading } = outcome;

  async function read(content: string | Blob) {
    const result = await readBoard(content, editor.board.value.size);
    setOutcome(typeof result === "string" ? { trouble: result } : { reading: result });
  }

  function use(checked: Reading) {
    editor.replaceWith(withImport(editor.draft.value, checked));
    setOutcome({ news: t("designer.import.done") });
  }

  return (
    <details id="import" class="panel" open={hadText}>
      <summary>{t("designer.import.title")}</summary>
      <TextOrFile
        label={rich("designer.import.text", {
          a: (inner: ComponentChild[]) => (
            <a href={pageAt("reference/board-text/")}>
              {inner}
              {englishOnly()}
            </a>
          ),
        })}
        example={t("designer.import.example")}
        text={text}
        onType={setText}
        outcome={outcome}
        onOutcome={setOutcome}
        onRead={read}
      />
      {reading && (
        <ImportReview first={reading} editor={editor} onUse={use} onCancel={() => setOutcome({})} />
      )}
    </details>
  );
}
