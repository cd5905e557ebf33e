import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { createTrouble } from "../api/trouble.ts";
import type { Room } from "../api/types.ts";
import { Alert } from "../components/fields.tsx";
import { pageAt } from "../views/links.ts";
import { passForLink } from "./joining.ts";
import { ENDINGS, LiveRoom } from "./live-room.ts";
import "./room.css";

interface Props {
  isWall?: boolean;
  children(live: LiveRoom, room: Room): ComponentChildren;
}

/** Opens the room that the address names, and shows its children for as long as this device is in it. */
export function InRoom({ isWall, children }: Props) {
  const [live, setLive] = useState<LiveRoom>();
  const [trouble] = useState(() =>
    createTrouble({
      ...ENDINGS,
      unauthorized: "This host link does not work. It may be cut short.",
    }),
  );
  const arrive = () =>
    trouble.attempt(async () => {
      const pass = await passForLink(location.hash);
      if (!pass) {
        trouble.message.value =
          "This browser is not in that room. Join it with its code, or open your host link.";
        return;
      }
      // A host's token leaves the address bar, which may be on a projector.
      history.replaceState(null, "", `#${pass.roomId}`);
      setLive(new LiveRoom(pass, isWall));
    });
  useEffect(() => {
    addEventListener("hashchange", () => location.reload());
    void arrive();
  }, []);

  const ending = live ? live.ending.value : trouble.message.value;
  if (live?.room.value && !ending) return <>{children(live, live.room.value)}</>;
  return (
    <div class="card column">
      <Alert message={ending || (live?.outage.value ?? "")} />
      {!ending && <p>Opening the room…</p>}
      {ending && trouble.mayRetry.value && (
        <button type="button" class="primary" onClick={arrive}>
          Try again
        </button>
      )}
      {ending && !trouble.mayRetry.value && (
        <div class="row">
          <a class="button primary" href={pageAt("join/")}>
            Join a room
          </a>
          <a class="button" href={pageAt("play/")}>
            Play by yourself
          </a>
        </div>
      )}
    </div>
  );
}
