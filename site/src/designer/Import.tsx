import { useState } from "preact/hooks";
import { ApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import { Alert } from "../components/fields.tsx";
import { pageAt } from "../views/links.ts";
import { withOwnFields } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { ImportReview } from "./ImportReview.tsx";
import { type Reading, readBoard } from "./reading.ts";

const TOO_LARGE = {
  "too-large": "That is too long to be a board. Paste only its snakes and ladders.",
};

export function Import({ editor }: { editor: Editor }) {
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState<{ reading?: Reading; trouble?: string; news?: string }>(
    {},
  );
  const { reading, trouble = "", news } = outcome;

  async function read(content: string | Blob) {
    const result = await readBoard(content, editor.board.value.size);
    if (!(result instanceof ApiError)) return setOutcome({ reading: result });
    const details = result.problem?.errors?.map(({ detail }) => detail).join("\n");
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
    setOutcome({ news: "The board is replaced. Undo brings back the last one." });
  }

  return (
    <details id="import" class="panel">
      <summary>Paste or upload a board</summary>
      <label>
        <span>
          Text, in <a href={pageAt("reference/board-text/")}>almost any form</a>
        </span>
        <textarea
          rows={4}
          placeholder={"Ladders: 4 to 14, 9 to 31\nSnakes: 17 to 7"}
          value={text}
          onInput={({ currentTarget }) => {
            setText(currentTarget.value);
            setOutcome({});
          }}
        />
      </label>
      <button type="button" onClick={() => read(text)}>
        Read the text
      </button>
      <label>
        Or a file, such as a spreadsheet's CSV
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
