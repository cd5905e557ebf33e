import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Switch } from "../components/fields.tsx";
import type { GameTable } from "./game-table.ts";
import { options } from "./options.ts";
import { wakeSounds } from "./sounds.ts";
import { canSpeak, speak, wakeSpeech } from "./speech.ts";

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
  if (!options.readAloud.value || hasTapped.value || !canSpeak()) return null;
  return (
    <button type="button" onClick={() => speak(table.caption.next)}>
      Tap to hear the game
    </button>
  );
}

export function Options() {
  const bound = (name: keyof typeof options, onTurnedOn?: () => void) => ({
    value: options[name].value,
    onChange(isOn: boolean) {
      options[name].value = isOn;
      if (isOn) onTurnedOn?.();
    },
  });
  const greet = () => void speak("I will read the moves aloud.");
  return (
    <div>
      <Switch label="Sounds" {...bound("sounds", wakeSounds)} />
      <Switch label="Counting game: guess the square" {...bound("counting")} />
      <Switch label="Hints: what each roll would reach" {...bound("hints")} />
      {canSpeak() && (
        <Switch label="Read the hops and moves aloud" {...bound("readAloud", greet)} />
      )}
    </div>
  );
}
