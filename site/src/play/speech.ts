import { sleep } from "../sleep.ts";

const LONGEST_MS = 4900;

export const canSpeak = () => "speechSynthesis" in globalThis;

/** Call during a tap. */
export function wakeSpeech(): void {
  if (canSpeak()) speechSynthesis.speak(new SpeechSynthesisUtterance(""));
}

/** Interrupts whatever is being said. A device with no voice may never say that it has ended. */
export async function speak(text: string): Promise<void> {
  if (!canSpeak() || document.hidden) return;
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: "en" });
  const ended = new Promise((resolve) =>
    Object.assign(utterance, { onend: resolve, onerror: resolve }),
  );
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
  await Promise.race([ended, sleep(LONGEST_MS)]);
}
