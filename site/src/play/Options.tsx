import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../components/Button.tsx";
import { Switch } from "../components/fields.tsx";
import { t } from "../language.ts";
import type { GameTable } from "./game-table.ts";
import { options } from "./options.ts";
import { wakeSounds } from "./sounds.ts";
import { canSpeak, lacksVoice, speak, wakeSpeech } from "./speech.ts";

const hasTapped = signal(false);

/** iOS plays sound and speaks only once it has been asked to during a tap, on each page load. */
export function useWakeOnTap(): void {
  useEffect(() => {
    function wake() {
      if (options.sounds.value) wakeSounds();
      if (options.readAloud.value && !hasTapped.value) wakeSpeech();
      hasTapped.value = true;
    }
    addEventListener("click", wake);
    return () => removeEventListener("click", wake);
  }, []);
}

/** Someone who is waiting for their turn has no other reason to tap. */
export function TapToHear({ table }: { table: GameTable }) {
  if (!options.readAloud.value || hasTapped.value || !canSpeak() || lacksVoice.value) return null;
  return <Button onClick={() => speak(table.prompt)}>{t("play.option.tapToHear")}</Button>;
}

export function Options() {
  const bound = (name: keyof typeof options, onTurnedOn?: () => void) => ({
    value: options[name].value,
    onChange(isOn: boolean) {
      options[name].value = isOn;
      if (isOn) onTurnedOn?.();
    },
  });
  const greet = () => void speak(t("play.option.greeting"));
  return (
    <div>
      <Switch label={t("play.option.sounds")} {...bound("sounds", wakeSounds)} />
      <Switch label={t("play.option.counting")} {...bound("counting")} />
      <Switch label={t("play.option.hints")} {...bound("hints")} />
      {canSpeak() && <Switch label={t("play.option.readAloud")} {...bound("readAloud", greet)} />}
      {options.readAloud.value && lacksVoice.value && (
        <p id="no-voice" class="quiet" role="alert">
          {t("play.option.noVoice")}
        </p>
      )}
    </div>
  );
}
