import { useState } from "preact/hooks";
import type { VariantName } from "../api/types.ts";
import { BoardMenu } from "../components/fields.tsx";
import { t } from "../language.ts";
import type { Editor } from "./editor.ts";

export function StartAgain({ editor }: { editor: Editor }) {
  const [chosen, setChosen] = useState<VariantName | undefined>(editor.builtIn[0]);
  const [, setLooks] = useState(0);
  return (
    <details class="panel" onToggle={() => setLooks((looks) => looks + 1)}>
      <summary>{t("designer.again.title")}</summary>
      {chosen && (
        <div class="row">
          <BoardMenu builtIn={editor.builtIn} chosen={chosen} onChange={setChosen} />
          <button type="button" onClick={() => editor.open(chosen.id)}>
            {t("designer.again.load")}
          </button>
        </div>
      )}
      <button type="button" onClick={() => editor.edit({ ...editor.draft.value, jumps: [] })}>
        {t("designer.again.clear")}
      </button>
      {editor.history.others().map((other) => (
        <button key={JSON.stringify(other)} type="button" onClick={() => editor.replaceWith(other)}>
          {t("designer.again.open", {
            name: other.name,
            size: other.fields.size,
            jumps: other.jumps.length,
          })}
        </button>
      ))}
    </details>
  );
}
