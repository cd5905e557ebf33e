import type { IncomingMessage, ServerResponse } from "node:http";
import { PassThrough, Readable, type Writable } from "node:stream";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";

/** What a standard `Request` does not say: who sent it, and whether they are still there. */
export interface Connection {
  address: string;
  /** Calls back once, when the answer is complete or the client has gone. */
  onClose(listener: () => void): void;
  /** Begins a 200. Its body is written to `body`, and the handler returns `response`. */
  beginStream(headers: Record<string, string>): { body: Writable; response: Response };
}

/** Streams go straight to the socket: web streams would treble the cost of a crowd's events. */
export function socketConnection(
  { socket }: IncomingMessage,
  outgoing: ServerResponse,
): Connection {
  return {
    address: socket.remoteAddress ?? "",
    onClose(listener) {
      if (socket.destroyed || outgoing.closed) return queueMicrotask(listener);
      const close = () => {
        socket.off("close", close);
        outgoing.off("close", close);
        if (isOpen) listener();
        isOpen = false;
      };
      let isOpen = true;
      // A pipelined answer that never got its turn has no close event of its own.
      socket.setMaxListeners(0).on("close", close);
      outgoing.on("close", close);
    },
    beginStream(headers) {
      outgoing.writeHead(200, headers).flushHeaders();
      return { body: outgoing, response: RESPONSE_ALREADY_SENT };
    },
  };
}

/** For a request that came by no socket, as from `app.request`. */
export function standardConnection({ signal }: Request): Connection {
  const body = new PassThrough({ signal }).on("error", () => {});
  return {
    address: "",
    onClose: (listener) => (body.closed ? queueMicrotask(listener) : body.once("close", listener)),
    beginStream: (headers) => ({
      body,
      response: new Response(Readable.toWeb(body) as ReadableStream, { headers }),
    }),
  };
}
