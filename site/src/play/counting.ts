import { effect, signal } from "@preact/signals";
import type { Move } from "../api/types.ts";
import { collection } from "../storage.ts";
import type { LiveGame } from "./live-game.ts";
import { options } from "./options.ts";
import { countingQuestion, guessInWords } from "./words.ts";

const CHOICES = 4;
const CLOCK_MS = 500;

/** By game: the roll that this browser has made and not yet been asked about. */
const unasked = collection<number>("snakes-and-ladders.questions", 20);

export interface Question {
  words: string;
  choices: number[];
  /** With no guess, the pawn just moves. */
  answer(guess?: number): void;
}

/** The counting game: after each of their rolls, a child says where the pawn will land. */
export function createCounting(live: LiveGame, isInHurry: () => boolean) {
  const { id } = live.game.peek();
  const question = signal<Question | undefined>(undefined);
  const skip = () => question.peek()?.answer();
  const isTakenBack = (move: Move) => !live.standingRolls.value.includes(move);

  async function guessFor(move: Move, landing: number): Promise<number | undefined> {
    const choices = squaresAround(landing, live.variant.board.size);
    const guessed = new Promise<number | undefined>((answer) => {
      question.value = { words: countingQuestion(live, move), choices, answer };
    });
    const clock = setInterval(() => isInHurry() && skip(), CLOCK_MS);
    const stopWatching = effect(() => {
      if (!options.counting.value || isTakenBack(move)) skip();
    });
    const guess = await guessed;
    clearInterval(clock);
    stopWatching();
    question.value = undefined;
    return guess;
  }

  return {
    question,
    skip,

    /** How many moves a page may show at once as it opens, and give away no answer. */
    movesSettled(): number {
      const made = live.moves.peek().length;
      const seq = options.counting.peek() ? unasked.get(id) : undefined;
      return seq === undefined ? made : Math.min(made, seq - 1);
    },

    /** Call before a roll is sent, so that a reload cannot skip its question. */
    expectRoll(): void {
      if (options.counting.peek()) unasked.put(id, live.game.peek().moveCount + 1);
    },

    /** Holds the pawn until there is a guess, and says how it went. */
    async ask(move: Move): Promise<string> {
      if (!live.plays(move.seat)) return "";
      const landing = move.path.at(-1);
      const isPlain = !move.timedOut && !move.answer;
      const isWanted = options.counting.value && isPlain && landing !== undefined;
      const guess = isWanted ? await guessFor(move, landing) : undefined;
      unasked.remove(id);
      return guess === undefined ? "" : guessInWords(move, guess);
    },
  };
}

/** A few squares in a row, with the right one anywhere among them. */
function squaresAround(landing: number, size: number): number[] {
  const count = Math.min(CHOICES, size);
  const wanted = landing - Math.floor(Math.random() * count);
  const first = Math.max(1, Math.min(wanted, size - count + 1));
  return Array.from({ length: count }, (_, index) => first + index);
}
