import { type ApiError, asApiError } from "../api/client.ts";
import { region, render, reveal } from "../dom.ts";

const OFFLINE = "The server cannot be reached. Nothing is lost: try again in a moment.";
const EXPLANATIONS: Record<string, string> = {
  unauthorized: "This link no longer has a seat in the game. Ask for a new one.",
  "not-found": "That game or board is not on this server. Check the link, or start a new game.",
};

export function complain({ problem, isPassing }: ApiError): void {
  const message = problem && !isPassing ? (EXPLANATIONS[problem.code] ?? problem.detail) : OFFLINE;
  render(region("trouble"), message);
}

/** Runs what a player asked for, and shows them why if it fails. */
export async function attempt(action: () => unknown): Promise<void> {
  render(region("trouble"), "");
  try {
    await action();
  } catch (error) {
    complain(asApiError(error));
    reveal(region("trouble"));
  }
}
