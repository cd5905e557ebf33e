import { effect, signal } from "@preact/signals";
import { remembered } from "../storage.ts";

function option(name: string, isOnAtFirst = false) {
  const stored = remembered<boolean>(`snakes-and-ladders.${name}`);
  const choice = signal(stored.read() ?? isOnAtFirst);
  effect(() => stored.write(choice.value));
  return choice;
}

export const options = {
  counting: option("counting"),
  sounds: option("sounds", true),
  hints: option("hints"),
  readAloud: option("read-aloud"),
};
