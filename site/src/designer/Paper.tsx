import { isCutShort } from "../../../api/drawing/squares.ts";
import { Board } from "../components/Board.tsx";
import { confirm } from "../components/Confirm.tsx";
import { download } from "../components/Download.tsx";
import { Switch } from "../components/fields.tsx";
import { RulesList, SquareTexts } from "../components/RulesList.tsx";
import { requestOf, rulesOf } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { pngOf, svgOf } from "./pictures.ts";

/** All that is printed. */
export function Sheet({ editor }: { editor: Editor }) {
  const [draft, board, [fault]] = [editor.draft.value, editor.board.value, editor.faults.value];
  const cut = board.squares.filter((special) => isCutShort(board, special));
  // The list takes at most about a third of the page.
  const points = Math.min(
    9,
    520 / Math.sqrt(cut.reduce((length, { text = "" }) => length + text.length + 8, 1)),
  );
  return (
    <div class="printed">
      <p class="printed-name">{draft.name}</p>
      <Board board={board} title={draft.name} style={editor.style} />
      {fault && (
        <p>
          <b>This board cannot be played as it is.</b> {fault.detail}
        </p>
      )}
      <RulesList board={board} rules={rulesOf(draft)} />
      <div style={{ fontSize: `${points}pt` }}>
        <SquareTexts board={{ ...board, squares: cut }} />
      </div>
    </div>
  );
}

export async function printBoard({ faults }: Editor): Promise<void> {
  const [fault] = faults.value;
  if (
    !fault ||
    (await confirm({
      question: `This board cannot be played. ${fault.detail}`,
      yes: "Print it anyway",
    }))
  )
    print();
}

export function Paper({ editor }: { editor: Editor }) {
  const draft = editor.draft.value;
  const picture = { board: editor.board.value, title: draft.name, style: editor.style };
  const save = (ending: string, content: Blob) =>
    download(`${draft.name.trim() || "board"}.${ending}`, content);
  const json = () =>
    new Blob([JSON.stringify(requestOf(draft), null, 2)], { type: "application/json" });
  return (
    <div class="panel">
      <Switch
        label="Outline, for a photocopier"
        value={editor.isOutline.value}
        onChange={(isOn) => {
          editor.isOutline.value = isOn;
        }}
      />
      <div class="row">
        <button type="button" class="grow" onClick={() => printBoard(editor)}>
          Print
        </button>
        <button
          type="button"
          aria-label="Download PNG"
          onClick={async () => save("png", await pngOf(picture))}
        >
          ↓ PNG
        </button>
        <button type="button" aria-label="Download SVG" onClick={() => save("svg", svgOf(picture))}>
          ↓ SVG
        </button>
        <button type="button" aria-label="Download JSON" onClick={() => save("json", json())}>
          ↓ JSON
        </button>
      </div>
    </div>
  );
}
