import type { JumpType } from "../../../api/engine/board.ts";
import type { Move } from "../../../api/engine/game.ts";

export const THROW_MS = 450;
/** Time to read a plain move. It also outlasts a double tap. */
export const PAUSE_MS = 700;
export const MOST_SPOKEN_HOPS = 12;

export type Sound = "throw" | "hop" | JumpType | "win";

/** What happens alongside a pawn's journey. */
export interface Cues {
  /** Whether each hop must last long enough to be counted aloud. */
  isSpoken: boolean;
  onHop(count: number): void;
  onJump(type: JumpType): void;
}

export type Animate = (move: Move, cues: Cues) => Promise<void>;

/** What only a browser can do. */
export interface Stage {
  /** Unset while there should be no motion. */
  animator(): Animate | undefined;
  /** Resolves when it has been said. */
  speak(text: string): Promise<void>;
  sound(sound: Sound): void;
}

export const NO_STAGE: Stage = {
  animator: () => undefined,
  speak: async () => {},
  sound: () => {},
};
