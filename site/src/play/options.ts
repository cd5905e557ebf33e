import { rememberedSignal } from "../remembered-signal.ts";

const option = (name: string, isOnAtFirst = false) =>
  rememberedSignal(`snakes-and-ladders.${name}`, isOnAtFirst);

export const options = {
  counting: option("counting"),
  sounds: option("sounds", true),
  hints: option("hints"),
  readAloud: option("read-aloud"),
};
