import { Problem } from "../problems.ts";
import { closingOf, type HeaderMap, headerOf, type RequestContext } from "./context.ts";
import { problemFor } from "./failures.ts";
import { respond } from "./respond.ts";

export const EVENT_STREAM_TYPE = "text/event-stream";
/** The id of a stream's last event. A client that comes back with it gets 204, and stops. */
export const END = "end";

export const EVENT_STREAM_HEADERS = {
  "Content-Type": EVENT_STREAM_TYPE,
  // Tells nginx to pass each event on at once.
  "X-Accel-Buffering": "no",
};

export const hasSeenEnd = (c: RequestContext) => headerOf(c, "last-event-id") === END;

export function serverEvent(event: string, data: unknown, id?: string | number): string {
  return `event: ${event}\n${id === undefined ? "" : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`;
}

/** Counts the open event streams, so that they can be capped, and ended when the server stops. */
export function createStreams(limit: number) {
  const open = new Set<AbortController>();
  let ending = false;
  return {
    count: () => open.size,
    /** The signal aborts when this stream should end. */
    admit(c: RequestContext): AbortSignal {
      if (ending || open.size >= limit)
        throw new Problem("busy", "No more streams can be opened now. Try again shortly.");
      const closing = closingOf(c);
      if (!closing.signal.aborted) open.add(closing);
      closing.signal.addEventListener("abort", () => open.delete(closing));
      return closing.signal;
    },
    endAll() {
      ending = true;
      for (const closing of open) closing.abort();
    },
  };
}

export type Streams = ReturnType<typeof createStreams>;

/** Asks for the next chunk only when the socket has taken the last, so nothing is buffered. */
export function respondWithStream(
  c: RequestContext,
  chunks: AsyncGenerator<string>,
  headers: HeaderMap,
): Response {
  const body = new ReadableStream<Uint8Array>(
    {
      async pull(controller) {
        const next = await chunks.next().catch((error) => {
          problemFor(c, error);
          return undefined;
        });
        if (next && !next.done) controller.enqueue(Buffer.from(next.value));
        else {
          // The status has gone out. Cutting the connection is the only way left to say "incomplete".
          if (!next) c.env.outgoing.destroy();
          controller.close();
        }
      },
      async cancel() {
        await chunks.return(undefined);
      },
    },
    { highWaterMark: 0 },
  );
  return respond(c, 200, body, headers);
}
