import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import type { VariantName } from "../api/types.ts";
import { myBoards } from "../boards/my-boards.ts";
import { t } from "../language.ts";
import { collection } from "../storage.ts";
import { isCustom, pageAt } from "../views/links.ts";
import { useOneAtATime } from "./Button.tsx";

export const PLAYER_COUNTS = [1, 2, 3, 4, 5, 6, 7, 8].map((count): [number, string] => [
  count,
  String(count),
]);

interface Field<T> {
  label: string;
  value: T;
  /** A change that takes a while, or is refused, should return a promise. */
  onChange(value: T): unknown;
}

/** For a field that shows a signal, and sets it. */
export const boundTo = <T,>(signal: Signal<T>) => ({
  value: signal.value,
  onChange(value: T) {
    signal.value = value;
  },
});

/** Once a change is over, the field shows its `value` again, whatever became of it. */
function useSettled<T>({ value, onChange }: Omit<Field<T>, "label">) {
  const [, redraw] = useReducer((count: number, _: undefined) => count + 1, 0);
  return {
    value,
    change: (next: T) => Promise.resolve(onChange(next)).then(() => redraw(undefined)),
  };
}

export function Switch({ label, ...field }: Field<boolean>) {
  const { value, change } = useSettled(field);
  return (
    <label>
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => change(currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function Menu<T extends string | number>({
  label,
  choices,
  isInvalid,
  ...field
}: Field<T> & { choices: [value: T, words: string][]; isInvalid?: boolean }) {
  const { value, change } = useSettled(field);
  return (
    <label>
      <span>{label}</span>
      <select
        value={value}
        aria-invalid={isInvalid}
        autocomplete="off"
        onChange={({ currentTarget }) => change(choices[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {choices.map(([choice, words]) => (
          <option key={choice} value={choice}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

const customBoards = collection<VariantName>("snakes-and-ladders.boards", 12);

/** The built-in boards, those that were saved in this browser, and the latest others that were chosen. */
export function BoardMenu(props: {
  label?: string;
  builtIn: VariantName[];
  chosen: VariantName;
  onChange(board: VariantName): unknown;
}) {
  const { label = t("common.board"), builtIn, chosen, onChange } = props;
  const [others, setOthers] = useState<VariantName[]>([]);
  useEffect(() => {
    const { id, name } = chosen;
    if (name && isCustom(id) && !myBoards.get(id)) customBoards.put(id, { id, name });
    setOthers([...myBoards.all(), ...customBoards.all()]);
  }, [chosen.id, chosen.name]);
  const boards = new Map([...builtIn, ...others].map(({ id, name }) => [id, name]));
  // A board that is still on its way has no name yet.
  if (!boards.has(chosen.id)) boards.set(chosen.id, chosen.name || "…");
  const isShared = (name: string) =>
    [...boards.values()].filter((other) => other === name).length > 1;
  return (
    <div class="linked-menu">
      <Menu
        label={label}
        value={chosen.id}
        choices={[...boards].map(([id, name]) => [
          id,
          isShared(name) ? `${name} (${id.slice(0, 4)})` : name,
        ])}
        onChange={(id) => onChange({ id, name: boards.get(id) ?? "" })}
      />
      <a href={pageAt("my-boards/")}>{t("common.myBoards")}</a>
    </div>
  );
}

export function NameBox(props: {
  label?: string;
  initial?: string;
  isOptional?: boolean;
  isFocused?: boolean;
  onInput?(name: string): void;
}) {
  const { label = t("common.name"), initial = "", isOptional, isFocused, onInput } = props;
  const box = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (isFocused) box.current?.focus();
  }, []);
  return (
    <label>
      {label}
      <input
        ref={box}
        name="name"
        required={!isOptional}
        maxLength={40}
        pattern=".*\S.*"
        autocomplete="nickname"
        defaultValue={initial}
        onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
      />
    </label>
  );
}

/** Hands over its fields' text, and ignores a second press while the first is being answered. */
export function Form(props: {
  class: string;
  /** For a form that is filled in again and again. */
  clearsItself?: boolean;
  onSubmit(fields: Record<string, string>): unknown;
  children: ComponentChildren;
}) {
  const run = useOneAtATime();

  function submit(form: HTMLFormElement) {
    const fields = [...new FormData(form)].map(([name, text]) => [name, String(text).trim()]);
    if (props.clearsItself) {
      form.reset();
      form.querySelector("input")?.focus();
    }
    return props.onSubmit(Object.fromEntries(fields));
  }

  return (
    <form
      class={props.class}
      onSubmit={(event) => {
        event.preventDefault();
        void run(() => submit(event.currentTarget));
      }}
    >
      {props.children}
    </form>
  );
}

/** Always in the page, for a screen reader to watch. */
export function Alert({ message }: { message: string }) {
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (message) box.current?.scrollIntoView({ block: "nearest" });
  }, [message]);
  return (
    <p class="trouble" role="alert" ref={box}>
      {message}
    </p>
  );
}
