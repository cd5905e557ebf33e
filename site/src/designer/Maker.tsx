import { useState } from "preact/hooks";
import { MAX_SIZE } from "../../../api/engine/board.ts";
import { confirm } from "../components/Confirm.tsx";
import { Alert, boundTo, Form, Menu, PLAYER_COUNTS } from "../components/fields.tsx";
import { NumberBox } from "../components/NumberBox.tsx";
import { PaceField } from "../components/PaceField.tsx";
import { t } from "../language.ts";
import { askChoices, Estimate } from "../quiz/Planning.tsx";
import { rulesOf } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { lossesIn, makeBoard, oddsWithQuestions } from "./making.ts";

const BUTTON_LABELS = {
  new: "designer.maker.make",
  making: "designer.maker.making",
  made: "designer.maker.another",
} as const;

export function Maker({ editor }: { editor: Editor }) {
  const [stage, setStage] = useState<"new" | "making" | "made">("new");
  const [trouble, setTrouble] = useState("");
  const { players, turnSeconds, wish } = editor;
  const ask = editor.ask.value;
  const [board, rules] = [editor.board.value, rulesOf(editor.draft.value)];

  async function make({ size, minutes }: Record<string, string>) {
    wish.value = { size: Number(size), minutes: Number(minutes) };
    const question = lossesIn(editor.draft.value, wish.value.size);
    if (question && !(await confirm({ question, yes: t("designer.maker.anyway") }))) return;
    setStage("making");
    setTrouble("");
    const refusal = await makeBoard(editor, {
      ...wish.value,
      players: players.value,
      turnSeconds: turnSeconds.value,
      ask: ask || undefined,
    });
    setStage(refusal ? "new" : "made");
    setTrouble(refusal);
  }

  return (
    <Form class="panel maker" onSubmit={make}>
      <h2>{t("designer.maker.title")}</h2>
      <div class="row pairs" onInput={() => stage === "made" && setStage("new")}>
        <NumberBox
          label={t("designer.maker.squares")}
          name="size"
          min={12}
          max={MAX_SIZE}
          initial={wish.peek().size}
        />
        <Menu label={t("designer.maker.players")} choices={PLAYER_COUNTS} {...boundTo(players)} />
        <NumberBox
          label={t("designer.maker.minutes")}
          name="minutes"
          min={1}
          max={600}
          step="any"
          initial={wish.peek().minutes}
        />
        <PaceField {...boundTo(turnSeconds)} />
      </div>
      <Menu
        label={t("plan.ask")}
        value={ask}
        choices={[["", t("plan.noQuiz")], ...askChoices()]}
        onChange={(wanted) => {
          editor.ask.value = wanted;
          setStage("new");
        }}
      />
      <button type="submit" class="primary" aria-live="polite">
        {t(BUTTON_LABELS[stage])}
      </button>
      <Alert message={trouble} />
      {ask && stage === "made" && (
        <Estimate
          about={JSON.stringify([board.size, board.ladders, board.snakes, rules, players.value])}
          ask={ask}
          load={() => oddsWithQuestions(board, rules, players.value, ask)}
          turnSeconds={turnSeconds.value}
        />
      )}
    </Form>
  );
}
