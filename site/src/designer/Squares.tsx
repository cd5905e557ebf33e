import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { EFFECTS, type Effect, MAX_TEXT_LENGTH } from "../../../api/engine/board.ts";
import { Button } from "../components/Button.tsx";
import { confirm } from "../components/Confirm.tsx";
import { Alert, Menu, Switch } from "../components/fields.tsx";
import { SquareTexts } from "../components/RulesList.tsx";
import { t } from "../language.ts";
import { SumsForm } from "../quiz/SumsForm.tsx";
import { useTyped } from "../use-typed.ts";
import { withSquares } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { overwrittenBy, placedList, sumsFor, type Texts } from "./texts.ts";

const effectChoices = (): [Effect | "", string][] => [
  ["", t("designer.square.noEffect")],
  ...EFFECTS.map((effect): [Effect, string] => [effect, t(`picture.effect.${effect}`)]),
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
    <div class="row pairs chosen">
      <label>
        {t("designer.square.text", { square })}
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
        label={t("designer.square.effect")}
        value={effect}
        choices={effectChoices()}
        onChange={(choice) =>
          editor.edit(withSquares(draft, [{ square, effect: choice || undefined }]))
        }
      />
    </div>
  );
}

export function ManySquares({ editor }: { editor: Editor }) {
  const [list, setList] = useTyped("list");
  const [isSpread, setIsSpread] = useState(true);
  const [trouble, setTrouble] = useState("");
  const draft = editor.draft.value;
  const board = editor.board.value;
  async function fill(texts: Texts | string) {
    setTrouble(typeof texts === "string" ? texts : "");
    if (typeof texts === "string") return;
    const count = overwrittenBy(texts, draft);
    const question = t("designer.list.overwrite", { count });
    if (count === 0 || (await confirm({ question, yes: t("designer.list.replace") })))
      editor.edit(withSquares(editor.draft.value, texts));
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
      <summary>{t("designer.list.title")}</summary>
      <label>
        <span>{t("designer.list.label")}</span>
        <textarea
          rows={4}
          dir="auto"
          placeholder={t("designer.list.example")}
          value={list}
          onInput={({ currentTarget }) => setList(currentTarget.value)}
        />
      </label>
      <Switch label={t("designer.list.spread")} value={isSpread} onChange={setIsSpread} />
      <div class="row">
        <Button onClick={() => fill(placedList(board, list, isSpread))}>
          {t("designer.list.fill")}
        </Button>
        <Button onClick={clear}>{t("designer.list.clear")}</Button>
      </div>
      <SumsForm action={t("designer.list.sums")} onSubmit={(wish) => fill(sumsFor(board, wish))} />
      <Alert message={trouble} />
      <SquareTexts board={board} />
    </details>
  );
}
