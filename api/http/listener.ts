import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { type ProblemKind, problem } from "../problems.ts";
import { socketConnection } from "./connection.ts";
import type { Env } from "./context.ts";
import { commonHeaders } from "./middleware/common-headers.ts";
import { PROBLEM_TYPE, problemBody } from "./respond.ts";

type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void;

export interface Timeouts {
  /** For a whole request to arrive. */
  requestMs: number;
  /** For a client to take any of an answer that has begun. */
  stallMs: number;
  /** For the answers in hand, when the server stops. */
  drainMs: number;
}

/** Longer than the minute for which proxies commonly keep a connection. */
const KEEP_ALIVE_MS = 65_000;

/** Takes the port first, so that nothing else is touched if it is in use. Requests wait for `serve`. */
export async function listen(
  host: string,
  port: number,
  { requestMs, stallMs, drainMs }: Timeouts,
  publicUrl?: string,
) {
  const early: Parameters<RequestHandler>[] = [];
  let handle: RequestHandler = (...exchange) => early.push(exchange);
  const options = {
    requestTimeout: requestMs,
    headersTimeout: requestMs,
    connectionsCheckingInterval: requestMs / 4,
    keepAliveTimeout: KEEP_ALIVE_MS,
  };
  const server = createServer(options, (request, response) => {
    response.on("timeout", dropIfStalled);
    if (!server.listening) response.shouldKeepAlive = false;
    handle(request, response);
  });
  server.timeout = stallMs;
  await once(server.listen({ host, port, backlog: 4096 }), "listening");
  const url = `http://${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  server.on("clientError", (error, socket) => refuseUnreadable(publicUrl ?? url, error, socket));

  return {
    url,
    serve(fetch: (request: Request, env: Env["Bindings"]) => Response | Promise<Response>) {
      const errorHandler = () => {
        const { body, headers } = malformed(publicUrl ?? url, "malformed-request.address");
        return new Response(body, { status: 400, headers });
      };
      handle = getRequestListener(
        (request, bindings) => {
          const { incoming, outgoing } = bindings as HttpBindings;
          return fetch(request, { connection: socketConnection(incoming, outgoing) });
        },
        { hostname: new URL(url).host, errorHandler },
      );
      for (const exchange of early.splice(0)) handle(...exchange);
    },
    /** Stops accepting, and resolves when every connection has ended or been cut. */
    async close() {
      const sweeping = setInterval(() => server.closeIdleConnections(), 20);
      const cutting = setTimeout(() => server.closeAllConnections(), drainMs);
      await new Promise((resolve) => server.close(resolve));
      clearInterval(sweeping);
      clearTimeout(cutting);
    },
  };
}

/** Silence before the headers is the server still working; after them, it is the client not reading. */
function dropIfStalled(this: ServerResponse): void {
  if (this.headersSent) this.destroy();
}

/** What Node's parser refuses never reaches the app, but gets the same kind of answer. */
function refuseUnreadable(rootUrl: string, error: NodeJS.ErrnoException, socket: Duplex): void {
  const kinds: Record<string, ProblemKind> = {
    ERR_HTTP_REQUEST_TIMEOUT: "malformed-request.slow",
    HPE_HEADER_OVERFLOW: "malformed-request.headers",
  };
  const { body, headers } = malformed(rootUrl, kinds[error.code ?? ""] ?? "malformed-request.http");
  const head = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  // Node's own handler makes the same check, so as not to write into an answer that has begun.
  const answering = (socket as { _httpMessage?: ServerResponse })._httpMessage?.headersSent;
  // A browser opens spare sockets, and would show an answer on one as its next page.
  if (socket.writable && !answering && (socket as Socket).bytesRead > 0)
    socket.write(`HTTP/1.1 400 Bad Request\r\n${head.join("")}\r\n${body}`);
  socket.destroy();
}

function malformed(rootUrl: string, kind: ProblemKind) {
  const body = JSON.stringify(problemBody(rootUrl, problem(kind)));
  const headers = {
    ...commonHeaders(),
    "Content-Type": PROBLEM_TYPE,
    "Content-Length": String(Buffer.byteLength(body)),
    Connection: "close",
  };
  return { body, headers };
}
