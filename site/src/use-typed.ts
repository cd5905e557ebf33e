import { useState } from "preact/hooks";
import { rememberedInTab } from "./storage.ts";

/** Text that this tab keeps through a reload, Back, or a change of language. */
export function useTyped(name: string): [text: string, setText: (text: string) => void] {
  const stored = rememberedInTab<string>(`snakes-and-ladders.typed.${name}`);
  const [text, setText] = useState(() => stored.read() ?? "");
  function keep(typed: string): void {
    stored.write(typed);
    setText(typed);
  }
  return [text, keep];
}
