import type { Sound } from "./stage.ts";

const VOLUME = 0.07;
const ATTACK_SECONDS = 0.01;

/** Times are in seconds, and pitches in hertz. */
interface Note {
  at: number;
  length: number;
  pitch: number;
  glidesTo?: number;
}

const run = (pitches: number[], gap: number, length: number): Note[] =>
  pitches.map((pitch, index) => ({ at: index * gap, length, pitch }));

const TUNES: Record<Sound, Note[]> = {
  throw: run([196, 262, 220, 294], 0.06, 0.05),
  hop: [{ at: 0, length: 0.09, pitch: 440, glidesTo: 560 }],
  ladder: run([392, 440, 523, 587, 659, 784], 0.11, 0.18),
  snake: [{ at: 0, length: 0.8, pitch: 620, glidesTo: 180 }],
  win: [...run([523, 659, 784], 0.14, 0.25), { at: 0.42, length: 0.8, pitch: 1047 }],
};

let audio: AudioContext | undefined;

/** Call during a tap. iOS starts each page silent, and silences it again after an interruption. */
export function wakeSounds(): void {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export function playSound(sound: Sound): void {
  if (audio?.state !== "running" || document.hidden) return;
  for (const { at, length, pitch, glidesTo = pitch } of TUNES[sound]) {
    const start = audio.currentTime + at;
    const end = start + length;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(glidesTo, end);
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(VOLUME / 100, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
