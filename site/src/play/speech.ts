import { computed, signal } from "@preact/signals";
import { t } from "../language.ts";
import { sleep } from "../sleep.ts";

const LONGEST_MS = 4900;

export const canSpeak = () => "speechSynthesis" in globalThis;

/** Some browsers list their voices only a while after they are first asked. */
const voices = signal(canSpeak() ? speechSynthesis.getVoices() : []);
if (canSpeak())
  speechSynthesis.onvoiceschanged = () => {
    voices.value = speechSynthesis.getVoices();
  };

/**
 * Of the voices for the page's language: the device's own choice, then one with the page's accent.
 * One that is not local would send the players' names to its maker.
 */
const voice = computed(() => {
  // Android writes tr_TR.
  const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replace("_", "-");
  const rank = (one: SpeechSynthesisVoice) =>
    2 * Number(one.default) + Number(tagOf(one) === t.locale);
  return voices.value
    .filter((one) => one.localService && tagOf(one).split("-")[0] === t.language)
    .sort((a, b) => rank(b) - rank(a))[0];
});

/** Another language's voice would make nonsense of it. */
export const lacksVoice = computed(() => !voice.value);

/** Call during a tap. */
export function wakeSpeech(): void {
  if (canSpeak()) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Interrupts whatever is being said. A device with no voice may never say that it has ended. */
export async function speak(text: string): Promise<void> {
  if (!canSpeak() || lacksVoice.peek() || document.hidden) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    lang: t.locale,
    voice: voice.peek() ?? null,
  });
  const ended = new Promise((resolve) =>
    Object.assign(utterance, { onend: resolve, onerror: resolve }),
  );
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  await Promise.race([ended, sleep(LONGEST_MS)]);
}
