import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../api/client.ts";
import { t } from "../language.ts";

const URGENT_SECONDS = 5;

/** The server's time, looked at every second. */
export function useServerNow(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  return serverNow();
}

function inWords(seconds: number): string {
  if (seconds < 100) return t("common.secondsLeft", { count: seconds });
  if (seconds < 6000) return t("common.minutesLeft", { count: Math.round(seconds / 60) });
  return t("common.hoursLeft", { count: Math.round(seconds / 3600) });
}

export function Countdown({ deadline }: { deadline: string }) {
  const seconds = Math.max(0, Math.round((Date.parse(deadline) - useServerNow()) / 1000));
  return (
    <span role="timer" class={seconds <= URGENT_SECONDS ? "countdown urgent" : "countdown"}>
      {inWords(seconds)}
    </span>
  );
}
