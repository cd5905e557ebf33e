/** Whoever is waiting for an answer. */
export interface Client {
  /** Who shares limits and takes turns with whom: an IPv4 address, or an IPv6 /64. */
  address: string;
  /** Calls back once, when the client has its answer or has gone. */
  onClose(listener: () => void): void;
  /** Counts stored bytes against the address, or refuses if it has none left. Unset if there is no limit. */
  pay?: Pay;
}

export type Pay = (bytes: number) => void;

/** For work that no request is waiting for: timers, feeds and commands. */
export const SERVER: Client = { address: "server", onClose() {} };

/** A stream to one client. */
export interface Outlet<Item> {
  /** False if the reader has fallen behind: wait for `drained` before sending more. */
  send(item: Item): boolean;
  /** Also resolves if the stream closes. */
  drained(): Promise<void>;
  /** With an error, the reader can tell that the stream is incomplete. */
  end(error?: unknown): void;
  isClosed(): boolean;
  onClose(listener: () => void): void;
}
