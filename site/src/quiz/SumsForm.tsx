import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Form, Menu } from "../components/fields.tsx";
import { NumberBox } from "../components/NumberBox.tsx";
import { t } from "../language.ts";
import { LARGEST, OPERATIONS, type SumsWish } from "./sums.ts";

interface Props {
  /** The button's label. */
  action: string;
  onSubmit(wish: SumsWish, fields: Record<string, string>): unknown;
  /** More fields. */
  children?: ComponentChildren;
}

export function SumsForm({ action, onSubmit, children }: Props) {
  const [operation, setOperation] = useState<SumsWish["operation"]>("add");
  const isTable = operation === "multiply" || operation === "divide";
  const number = (name: string, label: string, atFirst: number) => (
    <NumberBox label={label} name={name} min={isTable ? 1 : 0} max={LARGEST} initial={atFirst} />
  );
  return (
    <Form
      class="row menus"
      onSubmit={(fields) =>
        onSubmit({ operation, least: Number(fields.least), most: Number(fields.most) }, fields)
      }
    >
      <Menu
        label={t("sums.kind")}
        value={operation}
        choices={OPERATIONS.map((each) => [each, t(`sums.kind.${each}`)])}
        onChange={(chosen) => setOperation(chosen)}
      />
      {number("least", t(isTable ? "sums.firstTable" : "sums.smallest"), 1)}
      {number("most", t(isTable ? "sums.lastTable" : "sums.largest"), 10)}
      {children}
      <button type="submit">{action}</button>
    </Form>
  );
}
