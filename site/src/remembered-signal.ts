import { type Signal, signal } from "@preact/signals";
import { remembered } from "./storage.ts";

/** A signal that outlives a reload. */
export function rememberedSignal<T>(key: string, atFirst: T): Signal<T> {
  const stored = remembered<T>(key);
  const value = signal(stored.read() ?? atFirst);
  value.subscribe((latest) => stored.write(latest));
  return value;
}
