import { useState } from "preact/hooks";
import type { VariantName } from "../api/types.ts";
import { BoardMenu } from "../components/fields.tsx";
import { counted } from "../views/format.ts";
import type { Editor } from "./editor.ts";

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
        <button key={JSON.stringify(other)} type="button" onClick={() => editor.replaceWith(other)}>
          Open “{other.name}”, from earlier or another tab: {other.fields.size} squares,{" "}
          {counted(other.jumps.length, "jump")}
        </button>
      ))}
    </details>
  );
}
