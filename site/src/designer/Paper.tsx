import { useMemo } from "preact/hooks";
import { extentOf } from "../../../api/drawing/geometry.ts";
import { Board } from "../components/Board.tsx";
import { Button } from "../components/Button.tsx";
import { confirm } from "../components/Confirm.tsx";
import { download } from "../components/Download.tsx";
import { boundTo, Switch } from "../components/fields.tsx";
import { RulesList, SquareTexts } from "../components/RulesList.tsx";
import { t } from "../language.ts";
import { rich } from "../views/rich.tsx";
import { columnsForFullRows, requestOf, rulesOf } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { pageLayoutOf } from "./page-layout.ts";
import { pngOf, svgOf } from "./pictures.ts";

/** A board this much wider than it is tall prints larger sideways. */
const WIDE = 1.3;

/** All that is printed. */
export function Sheet({ editor }: { editor: Editor }) {
  const draft = editor.draft.value;
  const board = editor.board.value;
  const [fault] = editor.faults.value;
  const { drawn, listed, hasSecondPage } = useMemo(() => pageLayoutOf(board), [board]);
  const { width, height } = extentOf(board);
  const list = listed.length > 0 && (
    <div class="printed-list">
      <b>{t("designer.paper.listed")}</b>
      <SquareTexts board={{ ...board, squares: listed }} />
    </div>
  );
  return (
    <div class="printed">
      {width > WIDE * height && <style>{"@page { size: landscape }"}</style>}
      <div class="first-page">
        <p class="printed-name">{draft.name}</p>
        <Board board={drawn} title={draft.name} style={editor.style} />
        {fault && <p>{rich("designer.paper.unplayable", { reason: fault.detail })}</p>}
        <RulesList board={board} rules={rulesOf(draft)} />
        {!hasSecondPage && list}
      </div>
      {hasSecondPage && list}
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
  const { size, columns } = picture.board;
  const fullColumns = columnsForFullRows(size);
  const files = {
    PNG: () => pngOf(picture),
    SVG: () => svgOf(picture),
    JSON: () => new Blob([JSON.stringify(requestOf(draft), null, 2)], { type: "application/json" }),
  };
  const name = draft.name.trim() || t("designer.paper.fileName");
  return (
    <div class="panel">
      <Switch label={t("designer.paper.outline")} {...boundTo(editor.isOutline)} />
      {size % columns > 0 && size % fullColumns === 0 && (
        <Button onClick={() => editor.setField("columns", String(fullColumns))}>
          {t("designer.paper.fullRows", { columns: fullColumns })}
        </Button>
      )}
      <div class="row">
        <Button class="grow" onClick={() => printBoard(editor)}>
          {t("designer.paper.print")}
        </Button>
        {Object.entries(files).map(([format, make]) => (
          <Button
            key={format}
            aria-label={t("designer.paper.download", { format })}
            onClick={async () => download(`${name}.${format.toLowerCase()}`, await make())}
          >
            ↓ {format}
          </Button>
        ))}
      </div>
    </div>
  );
}
