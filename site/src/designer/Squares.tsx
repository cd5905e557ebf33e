import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { EFFECT_WORDS, EFFECTS, type Effect, MAX_TEXT_LENGTH } from "../../../api/engine/board.ts";
import { Alert, Menu, Switch } from "../components/fields.tsx";
import { SquareTexts } from "../components/RulesList.tsx";
import { withSquares } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { sumsFor, withList } from "./making.ts";

const EFFECT_CHOICES: [Effect | "", string][] = [
  ["", "Nothing"],
  ...EFFECTS.map((effect): [Effect, string] => [effect, EFFECT_WORDS[effect].label]),
];

export function ChosenSquare({ editor, square }: { editor: Editor; square: number }) {
  const draft = editor.draft.value;
  const { text = "", effect = "" } =
    draft.squares.find((special) => special.square === square) ?? {};
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus(), [square]);
  function onKey({ key, currentTarget }: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    if (key === "Enter" && square < editor.board.value.size) editor.choose(square + 1);
    if (key === "Escape")
      currentTarget
        .closest(".sheet")
        ?.querySelector<HTMLElement>(`[data-square="${square}"]`)
        ?.focus();
  }
  return (
    <div class="pairs chosen">
      <label>
        Text on square {square}
        <input
          ref={box}
          dir="auto"
          maxLength={MAX_TEXT_LENGTH}
          autocomplete="off"
          enterkeyhint="next"
          value={text}
          onKeyDown={onKey}
          onInput={({ currentTarget }) =>
            editor.edit(
              withSquares(draft, [{ square, text: currentTarget.value }]),
              `text ${square}`,
            )
          }
        />
      </label>
      <Menu
        label="Stopping there"
        value={effect}
        choices={EFFECT_CHOICES}
        onChange={(choice) =>
          editor.edit(withSquares(draft, [{ square, effect: choice || undefined }]))
        }
      />
    </div>
  );
}

export function ManySquares({ editor }: { editor: Editor }) {
  const [list, setList] = useState("");
  const [isSpread, setIsSpread] = useState(true);
  const [trouble, setTrouble] = useState("");
  const draft = editor.draft.value;
  function fill(text: string) {
    const filled = withList(draft, text, isSpread);
    setTrouble(typeof filled === "string" ? filled : "");
    if (typeof filled !== "string") editor.edit(filled);
  }
  const clear = () =>
    editor.edit(
      withSquares(
        draft,
        draft.squares.map(({ square }) => ({ square, text: "" })),
      ),
    );
  return (
    <details class="panel">
      <summary>Text on many squares</summary>
      <label>
        <span>A list, with one square on each line</span>
        <textarea
          rows={4}
          dir="auto"
          placeholder={"3 + 4\nHop on one leg"}
          value={list}
          onInput={({ currentTarget }) => setList(currentTarget.value)}
        />
      </label>
      <Switch label="Spread a short list over the board" value={isSpread} onChange={setIsSpread} />
      <div class="row">
        <button type="button" onClick={() => fill(list)}>
          Fill the squares
        </button>
        <button type="button" onClick={() => fill(sumsFor(editor.board.value.size))}>
          Fill with sums
        </button>
        <button type="button" onClick={clear}>
          Remove all text
        </button>
      </div>
      <Alert message={trouble} />
      <SquareTexts board={editor.board.value} />
    </details>
  );
}
