import { isCutShort } from "../../../api/drawing/squares.ts";
import { Board } from "../components/Board.tsx";
import { confirm } from "../components/Confirm.tsx";
import { download } from "../components/Download.tsx";
import { Switch } from "../components/fields.tsx";
import { RulesList, SquareTexts } from "../components/RulesList.tsx";
import { t } from "../language.ts";
import { requestOf, rulesOf } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { pngOf, svgOf } from "./pictures.ts";

/** All that is printed. */
export function Sheet({ editor }: { editor: Editor }) {
  const draft = editor.draft.value;
  const board = editor.board.value;
  const [fault] = editor.faults.value;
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
          {t.rich("designer.paper.unplayable", {
            b: (inner) => <b>{inner}</b>,
            reason: fault.detail,
          })}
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
      question: t("designer.paper.confirm", { reason: fault.detail }),
      yes: t("designer.paper.anyway"),
    }))
  )
    print();
}

export function Paper({ editor }: { editor: Editor }) {
  const draft = editor.draft.value;
  const picture = { board: editor.board.value, title: draft.name, style: editor.style };
  const save = (ending: string, content: Blob) =>
    download(`${draft.name.trim() || t("designer.paper.fileName")}.${ending}`, content);
  const json = () =>
    new Blob([JSON.stringify(requestOf(draft), null, 2)], { type: "application/json" });
  return (
    <div class="panel">
      <Switch
        label={t("designer.paper.outline")}
        value={editor.isOutline.value}
        onChange={(isOn) => {
          editor.isOutline.value = isOn;
        }}
      />
      <div class="row">
        <button type="button" class="grow" onClick={() => printBoard(editor)}>
          {t("designer.paper.print")}
        </button>
        <button
          type="button"
          aria-label={t("designer.paper.download", { format: "PNG" })}
          onClick={async () => save("png", await pngOf(picture))}
        >
          ↓ PNG
        </button>
        <button
          type="button"
          aria-label={t("designer.paper.download", { format: "SVG" })}
          onClick={() => save("svg", svgOf(picture))}
        >
          ↓ SVG
        </button>
        <button
          type="button"
          aria-label={t("designer.paper.download", { format: "JSON" })}
          onClick={() => save("json", json())}
        >
          ↓ JSON
        </button>
      </div>
    </div>
  );
}
