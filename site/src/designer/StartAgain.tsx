import { useState } from "preact/hooks";
import type { VariantName } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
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
          <Button onClick={() => void editor.open(chosen.id)}>{t("designer.again.load")}</Button>
        </div>
      )}
      <Button onClick={() => editor.edit({ ...editor.draft.value, jumps: [] })}>
        {t("designer.again.clear")}
      </Button>
      {editor.history.others().map((other) => (
        <Button key={JSON.stringify(other)} onClick={() => editor.replaceWith(other)}>
          {t("designer.again.open", {
            name: other.name,
            size: other.fields.size,
            jumps: other.jumps.length,
          })}
        </Button>
      ))}
    </details>
  );
}
