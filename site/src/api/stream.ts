import { createParser } from "eventsource-parser";
import { API_URL, ApiError, asApiError, bearerHeader, setClockBy } from "./client.ts";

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

/** One connection, to its end. Unlike an EventSource it sends a token, notices silence and tells a refusal. */
export async function readEvents(
  path: string,
  options: Pick<StreamOptions, "token" | "silenceMs"> & { signal: AbortSignal },
  onEvent: StreamOptions["onEvent"],
): Promise<void> {
  const { token, signal, silenceMs = SILENCE_MS } = options;
  const connection = new AbortController();
  const close = () => connection.abort();
  let silence = setTimeout(close, silenceMs);
  signal.addEventListener("abort", close);
  try {
    const response = await fetch(API_URL + path, {
      headers: { Accept: "text/event-stream", ...(token && bearerHeader(token)) },
      signal: connection.signal,
      cache: "no-store",
    });
    if (!response.ok || !response.body)
      throw new ApiError(await response.json().catch(() => {}), response);
    setClockBy(response);
    const parser = createParser({ onEvent: ({ event = "", data }) => onEvent(event, data) });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(close, silenceMs);
      parser.feed(next.value);
    }
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError();
  } finally {
    clearTimeout(silence);
    close();
  }
}

/**
 * Reads an event stream until the returned function is called, and honours Retry-After. It rests
 * while its tab is hidden, because over HTTP/1.1 a browser allows only six connections to one host.
 */
export function followStream(options: StreamOptions): () => void {
  const { path, token, onEvent, onTrouble, silenceMs } = options;
  const page: Document | undefined = globalThis.document;
  let connection: AbortController | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let notBefore = 0;

  /** Resolves when the server closes it. */
  async function read({ signal }: AbortController): Promise<void> {
    // A server whose database is away answers 200 too, so only an event shows that all is well.
    let hasHeard = false;
    await readEvents(path(), { token, signal, silenceMs }, (event, data) => {
      hasHeard = true;
      failures = 0;
      onTrouble();
      onEvent(event, data);
    });
    if (!hasHeard) throw new ApiError();
  }

  async function connect(): Promise<void> {
    const current = new AbortController();
    connection = current;
    const error = await read(current).catch(asApiError);
    if (connection !== current) return;
    if (error) onTrouble(error);
    if (error && !error.isRetryable) return stop();
    notBefore = Date.now() + (error?.retryAfterMs ?? 0);
    const backOff = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] ?? 0;
    // The random part keeps a class from coming back all at once.
    timer = setTimeout(connect, Math.max(backOff, notBefore - Date.now()) + Math.random() * 500);
  }

  function rest(): void {
    clearTimeout(timer);
    connection?.abort();
    connection = undefined;
  }

  function followPage(): void {
    rest();
    if (!page?.hidden) timer = setTimeout(connect, Math.max(0, notBefore - Date.now()));
  }

  function stop(): void {
    page?.removeEventListener("visibilitychange", followPage);
    rest();
  }

  page?.addEventListener("visibilitychange", followPage);
  followPage();
  return stop;
}
