import { useState } from "preact/hooks";
import { ApiError, answerOf, api, asApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import type { Span } from "../api/types.ts";
import { Alert } from "../components/fields.tsx";
import { counted } from "../views/format.ts";
import { pageAt } from "../views/links.ts";
import { drawableBoard, withImport } from "./draft.ts";
import type { Editor } from "./editor.ts";

const TOO_LARGE = {
  "too-large": "That is too long to be a board. Paste only its snakes and ladders.",
};

/** A file goes as its bytes, for the API to decode. */
const parse = (content: string | Blob, size?: number) =>
  answerOf(
    api.POST("/v1/boards/parse", {
      params: { query: { size } },
      headers: { "Content-Type": "text/plain" },
      body: "",
      bodySerializer: () => content,
    }),
  ).catch(asApiError);

type Reading = Exclude<Awaited<ReturnType<typeof parse>>, ApiError>;

const listed = (jumps: Span[]) =>
  jumps.map(({ from, to }) => `${from}\u00a0→\u00a0${to}`).join(", ") || "none";

export function Import({ editor }: { editor: Editor }) {
  const [text, setText] = useState("");
  const [outcome, setOutcome] = useState<{ reading?: Reading; trouble?: string; news?: string }>(
    {},
  );
  const { reading, trouble = "", news } = outcome;

  async function read(content: string | Blob) {
    // The board keeps its size, unless the text gives another.
    let result = await parse(content, editor.board.value.size);
    if (
      result instanceof ApiError &&
      result.problem?.errors?.some(({ parameter }) => parameter === "size")
    )
      result = await parse(content);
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

  function use({ board }: Reading) {
    editor.edit(withImport(editor.draft.value, board));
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
      <div id="import-news" aria-live="polite">
        {reading ? <Preview reading={reading} editor={editor} /> : news}
      </div>
      {reading && (
        <div class="row">
          <button type="button" class="primary" onClick={() => use(reading)}>
            Use this board
          </button>
          <button type="button" onClick={() => setOutcome({})}>
            Keep mine
          </button>
        </div>
      )}
    </details>
  );
}

function Preview({ reading: { board, ignored }, editor }: { reading: Reading; editor: Editor }) {
  const { size, columns, ladders, snakes, squares } = drawableBoard(
    withImport(editor.draft.value, board),
  );
  return (
    <>
      <p>
        Read {counted(ladders.length, "ladder")} and {counted(snakes.length, "snake")} on {size}{" "}
        squares, in {counted(columns, "column")}.
      </p>
      <p>Ladders: {listed(ladders)}</p>
      <p>Snakes: {listed(snakes)}</p>
      {squares.length > 0 && <p>With {counted(squares.length, "special square")}.</p>}
      {ignored.length > 0 && (
        <label>
          Passed over: {counted(ignored.length, "line")} with numbers
          <textarea
            readOnly
            rows={Math.min(ignored.length + 1, 6)}
            value={ignored.map(({ line, text }) => `Line ${line}: ${text}`).join("\n")}
          />
        </label>
      )}
    </>
  );
}
