import { useState } from "preact/hooks";
import { ApiError, answerOf, api, asApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import type { VariantName } from "../api/types.ts";
import { Alert, BoardMenu } from "../components/fields.tsx";
import { counted } from "../views/format.ts";
import { pageAt } from "../views/links.ts";
import { withBoard } from "./draft.ts";
import type { Editor } from "./editor.ts";

const TOO_LARGE = {
  "too-large": "That is too long to be a board. Paste only its snakes and ladders.",
};

/** A file goes as its bytes, since the API knows more encodings than a browser would guess. */
const parse = (content: string | Blob, size?: number) =>
  answerOf(
    api.POST("/v1/boards/parse", {
      params: { query: { size } },
      headers: { "Content-Type": "text/plain" },
      body: "",
      bodySerializer: () => content,
    }),
  );

export function Import({ editor }: { editor: Editor }) {
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState({ news: "", trouble: "" });

  async function read(content: string | Blob) {
    // The board keeps its size, unless the text gives another or does not fit.
    const result = await parse(content, editor.board.value.size)
      .catch((refusal) => parse(content).catch(() => Promise.reject(refusal)))
      .catch(asApiError);
    if (result instanceof ApiError) {
      const trouble =
        result.problem?.errors?.map(({ detail }) => detail).join("\n") ??
        explain(result, TOO_LARGE);
      return setOutcome({ news: "", trouble });
    }
    const { size, ladders, snakes } = result.board;
    setOutcome({
      news: `Read ${counted(ladders.length, "ladder")} and ${counted(snakes.length, "snake")} on ${size} squares.`,
      trouble: "",
    });
    editor.edit(withBoard(editor.draft.value, result.board));
  }

  async function readFile(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (file) await read(file);
    // So that the same file can be chosen again, once it is corrected.
    input.value = "";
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
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <button type="button" onClick={() => read(text)}>
        Read the text
      </button>
      <label>
        Or a file, such as a spreadsheet's CSV
        <input type="file" onChange={({ currentTarget }) => readFile(currentTarget)} />
      </label>
      <Alert message={outcome.trouble} />
      <p id="import-news" aria-live="polite">
        {outcome.news}
      </p>
    </details>
  );
}

export function StartAgain({ editor }: { editor: Editor }) {
  const [chosen, setChosen] = useState<VariantName | undefined>(editor.builtIn[0]);
  const [, setLooks] = useState(0);
  return (
    <details class="panel" onToggle={() => setLooks((looks) => looks + 1)}>
      <summary>Start again</summary>
      {chosen && (
        <div class="row">
          <BoardMenu builtIn={editor.builtIn} chosen={chosen} onChange={setChosen} />
          <button type="button" onClick={() => editor.open(chosen.id)}>
            Load
          </button>
        </div>
      )}
      <button type="button" onClick={() => editor.edit({ ...editor.draft.value, jumps: [] })}>
        Remove every snake and ladder
      </button>
      {editor.history.others().map((other) => (
        <button key={JSON.stringify(other)} type="button" onClick={() => editor.edit(other)}>
          Open “{other.name}” from another tab: {other.fields.size} squares,{" "}
          {counted(other.jumps.length, "jump")}
        </button>
      ))}
    </details>
  );
}
