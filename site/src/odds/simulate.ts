import { ApiError, answerOf, api } from "../api/client.ts";
import type { SimulatedOdds } from "../api/types.ts";

export interface Progress {
  done: number;
  games: number;
  meanTurns: number;
}

/** Reads the stream with fetch, since an EventSource would hide why a simulation was refused. */
export async function simulate(
  variantId: string,
  query: { games: number; players: number },
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<SimulatedOdds> {
  const body = await answerOf(
    api.GET("/v1/variants/{variantId}/simulation", {
      params: { path: { variantId }, query },
      headers: { Accept: "text/event-stream" },
      parseAs: "stream",
      fetch: (request) => fetch(request, { signal }),
    }),
  );
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk || chunk.done) throw new ApiError();
    const events = (unread + chunk.value).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      const field = (name: string) => new RegExp(`^${name}: (.*)`, "m").exec(event)?.[1] ?? "";
      if (field("event") === "result") return JSON.parse(field("data"));
      if (field("event") === "progress") onProgress(JSON.parse(field("data")));
    }
  }
}
