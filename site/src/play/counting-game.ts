import type { Move } from "../api/types.ts";
import { button, region, render, reveal } from "../dom.ts";
import { html } from "../views/markup.ts";

const CHOICES = 4;

export function countingQuestion({ from, faces }: Move): string {
  const place = from === 0 ? "at the start" : `on ${from}`;
  return `You are ${place} and you rolled ${faces.join(" + ")}. Which square will you land on?`;
}

/** Offers a few squares in a row, and says how the guess went. It says nothing if stopped first. */
export async function askForGuess(landing: number, size: number, stop: AbortSignal) {
  const count = Math.min(CHOICES, size);
  const wanted = landing - Math.floor(Math.random() * count);
  const first = Math.max(1, Math.min(wanted, size - count + 1));
  const choices = region("guesses");
  const squares = Array.from({ length: count }, (_, index) => first + index);
  render(
    choices,
    html`${squares.map((square) => html`<button type="button" value="${square}">${square}</button>`)}`,
  );
  choices.hidden = false;
  // Not the first choice, which a second press of Enter on the die would then pick.
  choices.focus({ preventScroll: true });
  reveal(choices);

  const guess = await new Promise<number | undefined>((resolve) => {
    stop.addEventListener("abort", () => resolve(undefined));
    choices.onclick = ({ target }) => {
      if (target instanceof HTMLButtonElement) resolve(Number(target.value));
    };
  });
  if (choices.contains(document.activeElement)) button("roll").focus({ preventScroll: true });
  choices.hidden = true;
  if (guess === undefined) return "";
  return guess === landing
    ? `Yes, ${landing}! Well counted.`
    : `Not ${guess}. Let's count the hops.`;
}
