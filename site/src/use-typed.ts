import { useState } from "preact/hooks";
import { remembered } from "./storage.ts";

/** Text that this tab keeps through a reload, Back, or a change of language. */
export function useTyped(name: string): [text: string, setText: (text: string) => void] {
  const stored = remembered<string>(`snakes-and-ladders.typed.${name}`);
  const [text, setText] = useState(() => stored.read(["sessionStorage"]) ?? "");
  function keep(typed: string): void {
    stored.write(typed, ["sessionStorage"]);
    setText(typed);
  }
  return [text, keep];
}
