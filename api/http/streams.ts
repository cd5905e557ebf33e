import type { Outlet } from "../load/client.ts";
import { LIMITS } from "../load/limits.ts";
import { sharedLimit } from "../load/shared-limit.ts";
import { isOutage, problem } from "../problems.ts";
import { weightOf } from "./accept.ts";
import { clientOf } from "./client.ts";
import { connectionOf, type HeaderMap, headerOf, type RequestContext } from "./context.ts";
import { problemFor } from "./failures.ts";
import { headersFor, JSON_TYPE, respond } from "./respond.ts";

export const EVENT_STREAM_TYPE = "text/event-stream";
/** The id of a stream's last event. A client that comes back with it gets 204, and stops. */
export const END = "end";

/** Part of a stream's first event: a block with no id of its own resets some clients' last id. */
export const RECONNECT = "retry: 1000\n";

const EVENT_STREAM_HEADERS = {
  "Content-Type": EVENT_STREAM_TYPE,
  // Tells nginx to pass each event on at once.
  "X-Accel-Buffering": "no",
};

const STOPPING = problem("busy.stopping");

export type Chunk = string | Uint8Array;

export const hasSeenEnd = (c: RequestContext) => headerOf(c, "last-event-id") === END;

/** Whether `Accept` prefers a stream to JSON. The most specific range gives a type's weight. */
export const wantsStream = (c: RequestContext) =>
  weightOf(c, "accept", EVENT_STREAM_TYPE, "text/*", "*/*") >
  weightOf(c, "accept", JSON_TYPE, "application/*", "*/*");

export function serverEvent(event: string, data: unknown, id?: string | number): string {
  return `event: ${event}\n${id === undefined ? "" : `id: ${id}\n`}data: ${JSON.stringify(data)}\n\n`;
}

/** Answers 200, with a body that `write` sends as it comes. */
export function respondWithStream(
  c: RequestContext,
  headers: HeaderMap,
  write: (outlet: Outlet<Chunk>) => void,
): Response {
  if (c.req.method === "HEAD") return respond(c, 200, null, headers);
  const connection = connectionOf(c);
  const { body, response } = connection.beginStream(headersFor(c, headers));
  let isClosed = false;
  let wake = () => {};
  body.on("drain", () => wake());
  connection.onClose(() => {
    isClosed = true;
    wake();
  });
  write({
    send: (chunk) => isClosed || body.write(chunk),
    drained: () =>
      new Promise((resolve) => {
        if (isClosed || !body.writableNeedDrain) resolve();
        else wake = resolve;
      }),
    end(error) {
      if (isClosed) return;
      isClosed = true;
      if (error === undefined) return void body.end();
      problemFor(c, error);
      // The status has gone out. Cutting the connection is the only way left to say "incomplete".
      body.destroy();
    },
    isClosed: () => isClosed,
    onClose: connection.onClose,
  });
  return response;
}

/**
 * An EventSource gives up for good on a 503, but comes back after an empty stream. So that is its
 * answer while the database is out of reach, or the server is stopping.
 */
export function reconnectLater(c: RequestContext, error: unknown): Response {
  if (!(isOutage(error) || error === STOPPING) || !wantsStream(c)) throw error;
  problemFor(c, error);
  return respond(c, 200, RECONNECT, { ...EVENT_STREAM_HEADERS, "Cache-Control": "no-store" });
}

/** Asks for the next chunk only when the reader has taken the last, so nothing is buffered. */
export async function pipe(chunks: AsyncIterable<Chunk>, outlet: Outlet<Chunk>): Promise<void> {
  try {
    for await (const chunk of chunks) {
      if (!outlet.send(chunk)) await outlet.drained();
      if (outlet.isClosed()) break;
    }
    outlet.end();
  } catch (error) {
    outlet.end(error);
  }
}

/** Counts the open event streams, so that they can be capped, and ended when the server stops. */
export function createStreams(most: number) {
  const limit = sharedLimit({ ...LIMITS.streams, most });
  const open = new Set<Outlet<Chunk>>();
  let ending = false;
  return {
    count: limit.count,
    respond(c: RequestContext, write: (outlet: Outlet<Chunk>) => void, headers?: HeaderMap) {
      if (ending) throw STOPPING;
      const client = clientOf(c);
      client.onClose(limit.take(client.address));
      return respondWithStream(c, { ...EVENT_STREAM_HEADERS, ...headers }, (outlet) => {
        open.add(outlet);
        outlet.onClose(() => open.delete(outlet));
        write(outlet);
      });
    },
    endAll() {
      ending = true;
      for (const outlet of open) outlet.end();
    },
  };
}

export type Streams = ReturnType<typeof createStreams>;
