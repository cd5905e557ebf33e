import { MAX_SIZE } from "../../../api/engine/board.ts";
import { RULE_NAMES, RULES } from "../../../api/engine/rules.ts";
import { choiceLabel, ruleLabel } from "../../../api/languages/rules.ts";
import type { Rules, Span } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { Form, Menu, Switch } from "../components/fields.tsx";
import { Heads } from "../components/Heads.tsx";
import { NumberBox } from "../components/NumberBox.tsx";
import { t } from "../language.ts";
import { type Field, isLadder, rowAt } from "./draft.ts";
import type { Editor } from "./editor.ts";

const isAtFault = ({ faults }: Editor, field: string) =>
  faults.value.some(({ pointer }) => pointer?.split("/").slice(1, 3).includes(field));

function TextField(props: {
  editor: Editor;
  field: Field;
  label: string;
  placeholder?: string;
  min?: number;
  max?: number;
}) {
  const { editor, field, label, ...attributes } = props;
  return (
    <label>
      {label}
      <input
        id={field}
        type={attributes.min === undefined ? "text" : "number"}
        autocomplete="off"
        {...attributes}
        aria-invalid={isAtFault(editor, field)}
        value={editor.draft.value.fields[field]}
        onInput={({ currentTarget }) => editor.setField(field, currentTarget.value)}
      />
    </label>
  );
}

/** Whichever control suits the rule's declared values. */
function RuleField({ editor, rule }: { editor: Editor; rule: keyof Rules }) {
  const { values } = RULES[rule];
  const label = ruleLabel(t, rule);
  const text = editor.draft.value.fields[rule];
  if (values.kind === "number")
    return (
      <TextField editor={editor} field={rule} label={label} min={values.min} max={values.max} />
    );
  if (values.kind === "list")
    return (
      <TextField
        editor={editor}
        field={rule}
        label={label}
        placeholder={choiceLabel(t, rule, "empty")}
      />
    );
  if (values.kind === "switch")
    return (
      <Switch
        label={label}
        value={text === "true"}
        onChange={(isOn) => editor.setField(rule, String(isOn))}
      />
    );
  const choices = values.choices.map((choice): [string, string] => [
    String(choice),
    choiceLabel(t, rule, choice),
  ]);
  return (
    <Menu
      label={label}
      value={text}
      choices={choices}
      isInvalid={isAtFault(editor, rule)}
      onChange={(choice) => editor.setField(rule, choice)}
    />
  );
}

export function Settings({ editor }: { editor: Editor }) {
  const draft = editor.draft.value;
  return (
    <details id="settings" class="panel" open>
      <summary>{t("designer.settings.title")}</summary>
      <label>
        {t("designer.settings.name")}
        <input
          maxLength={40}
          autocomplete="off"
          aria-invalid={isAtFault(editor, "name")}
          value={draft.name}
          onInput={({ currentTarget }) =>
            editor.edit({ ...draft, name: currentTarget.value }, "name")
          }
        />
      </label>
      <div class="row pairs rules">
        <TextField
          editor={editor}
          field="size"
          label={t("designer.settings.size")}
          min={2}
          max={MAX_SIZE}
        />
        <TextField
          editor={editor}
          field="columns"
          label={t("designer.settings.columns")}
          min={1}
          placeholder={t("designer.settings.automatic")}
        />
        {RULE_NAMES.map((rule) => (
          <RuleField key={rule} editor={editor} rule={rule} />
        ))}
      </div>
    </details>
  );
}

export function JumpTable({ editor }: { editor: Editor }) {
  const draft = editor.draft.value;
  const faultyRows = new Set(editor.faults.value.map(({ pointer }) => rowAt(draft, pointer)));
  const setJumps = (jumps: Span[], runName?: string) => editor.edit({ ...draft, jumps }, runName);
  return (
    <details class="panel">
      <summary>{t("designer.table.title")}</summary>
      <Form
        class="row new-jump"
        clearsItself
        onSubmit={({ from, to }) =>
          setJumps([...draft.jumps, { from: Number(from), to: Number(to) }])
        }
      >
        <NumberBox label={t("designer.table.from")} name="from" min={1} max={MAX_SIZE} />
        <NumberBox label={t("designer.table.to")} name="to" min={0} max={MAX_SIZE} />
        <button type="submit">{t("designer.table.add")}</button>
      </Form>
      <table id="jump-table" hidden={draft.jumps.length === 0}>
        <Heads
          of={[t("designer.table.type"), t("designer.table.from"), t("designer.table.to")]}
          hasButtons
        />
        <tbody>
          {draft.jumps.map((jump, row) => (
            <tr key={row}>
              <th scope="row">
                {isLadder(jump) ? t("designer.table.ladder") : t("designer.table.snake")}
              </th>
              {(["from", "to"] as const).map((end) => (
                <td key={end}>
                  <input
                    type="number"
                    min={0}
                    max={MAX_SIZE}
                    aria-label={t(
                      end === "from" ? "designer.table.jumpFrom" : "designer.table.jumpTo",
                      { number: row + 1 },
                    )}
                    aria-invalid={faultyRows.has(row)}
                    value={Number.isFinite(jump[end]) ? jump[end] : ""}
                    onInput={({ currentTarget }) =>
                      setJumps(
                        draft.jumps.map((other, index) =>
                          index === row ? { ...jump, [end]: currentTarget.valueAsNumber } : other,
                        ),
                        `${row} ${end}`,
                      )
                    }
                  />
                </td>
              ))}
              <td>
                <Button
                  aria-label={t("designer.table.remove", { number: row + 1 })}
                  onClick={() => setJumps(draft.jumps.filter((_, index) => index !== row))}
                >
                  ✕
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
