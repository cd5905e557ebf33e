import { createParser } from "eventsource-parser";
import { API_URL, ApiError, bearerHeader, setClockBy } from "./client.ts";

/** The server pings every 15 seconds. */
const SILENCE_MS = 20_000;
const RETRY_MS = [500, 1000, 2000, 4000];

export interface StreamOptions {
  /** Asked for at each connection, so that it can say where to resume. */
  path(): string;
  token?: string;
  onEvent(event: string, data: string): void;
  /** With no error, the trouble is over. After one that is not retryable, the stream stays shut. */
  onTrouble(error?: ApiError): void;
  silenceMs?: number;
}

/**
 * Reads an event stream until the returned function is called. Unlike an EventSource it can send a
 * token, notices silence, and honours Retry-After. It rests while its tab is hidden, because over
 * HTTP/1.1 a browser allows only six connections to one host.
 */
export function followStream(options: StreamOptions): () => void {
  const { path, token, onEvent, onTrouble, silenceMs = SILENCE_MS } = options;
  const page: Document | undefined = globalThis.document;
  let connection: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let notBefore = 0;

  function after(milliseconds: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(act, milliseconds);
  }

  /** Resolves when the server closes it. */
  async function read(current: AbortController): Promise<void> {
    const expectMore = () => after(silenceMs, () => current.abort());
    expectMore();
    const headers = { Accept: "text/event-stream", ...(token && bearerHeader(token)) };
    const response = await fetch(API_URL + path(), {
      headers,
      signal: current.signal,
      cache: "no-store",
    });
    if (!response.ok || !response.body)
      throw new ApiError(await response.json().catch(() => {}), response);
    setClockBy(response);
    // A server whose database is away answers 200 too, so only an event shows that all is well.
    let hasHeard = false;
    const parser = createParser({
      onEvent({ event = "", data }) {
        hasHeard = true;
        failures = 0;
        onTrouble();
        onEvent(event, data);
      },
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      expectMore();
      parser.feed(next.value);
    }
    if (!hasHeard) throw new ApiError();
  }

  async function connect(): Promise<void> {
    const current = new AbortController();
    connection = current;
    const error = await read(current).catch((cause) =>
      cause instanceof ApiError ? cause : new ApiError(),
    );
    if (connection !== current) return;
    current.abort();
    if (error) onTrouble(error);
    if (error && !error.isRetryable) return stop();
    notBefore = Date.now() + (error?.retryAfterMs ?? 0);
    const backOff = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] ?? 0;
    // The random part keeps a class from coming back all at once.
    after(Math.max(backOff, notBefore - Date.now()) + Math.random() * 500, connect);
  }

  function rest(): void {
    clearTimeout(timer);
    connection?.abort();
    connection = undefined;
  }

  function followPage(): void {
    rest();
    if (!page?.hidden) after(Math.max(0, notBefore - Date.now()), connect);
  }

  function stop(): void {
    page?.removeEventListener("visibilitychange", followPage);
    rest();
  }

  page?.addEventListener("visibilitychange", followPage);
  followPage();
  return stop;
}
