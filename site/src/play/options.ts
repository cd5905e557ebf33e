import { effect, signal } from "@preact/signals";
import { remembered } from "../storage.ts";

function option(name: string) {
  const stored = remembered<boolean>(`snakes-and-ladders.${name}`);
  const choice = signal(stored.read() ?? false);
  effect(() => stored.write(choice.value));
  return choice;
}

export const options = {
  counting: option("counting"),
  hints: option("hints"),
  readAloud: option("read-aloud"),
};
