import { createParser } from "eventsource-parser";
import { ApiError, answerOf, api } from "../api/client.ts";
import type { SimulatedOdds, SimulationProgress } from "../api/types.ts";

/** The server sends progress ten times a second. */
const SILENCE_MS = 15_000;

/** Reads the stream with fetch, since an EventSource would hide why a simulation was refused. */
export async function simulate(
  variantId: string,
  query: { games: number; players: number },
  signal: AbortSignal,
  onProgress: (progress: SimulationProgress) => void,
): Promise<SimulatedOdds> {
  const silence = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expectMore = () => {
    clearTimeout(timer);
    timer = setTimeout(() => silence.abort(), SILENCE_MS);
  };
  signal.addEventListener("abort", () => silence.abort());
  let result: SimulatedOdds | undefined;
  const parser = createParser({
    onEvent({ event, data }) {
      if (event === "result") result = JSON.parse(data);
      else if (event === "progress") onProgress(JSON.parse(data));
    },
  });
  try {
    expectMore();
    const body = await answerOf(
      api.GET("/v1/variants/{variantId}/simulation", {
        params: { path: { variantId }, query },
        headers: { Accept: "text/event-stream" },
        parseAs: "stream",
        fetch: (request) => fetch(request, { signal: silence.signal }),
      }),
    );
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    while (!result) {
      const chunk = await reader?.read().catch(() => undefined);
      if (!chunk || chunk.done) throw new ApiError();
      expectMore();
      parser.feed(chunk.value);
    }
    return result;
  } finally {
    clearTimeout(timer);
  }
}
