import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Room } from "../api/types.ts";
import { Alert } from "../components/fields.tsx";
import { pageAt } from "../views/links.ts";
import { LiveRoom } from "./live-room.ts";
import { findPass } from "./rooms.ts";
import "./room.css";

/** Opens the room that the address names, and shows its children for as long as this device is in it. */
export function InRoom({ children }: { children(live: LiveRoom, room: Room): ComponentChildren }) {
  const [live] = useState(() => {
    const pass = findPass(location.hash.slice(1));
    return pass && new LiveRoom(pass);
  });
  useEffect(() => addEventListener("hashchange", () => location.reload()), []);
  const ending = live
    ? live.ending.value
    : "This browser is not in that room. Join it with its code.";
  if (live?.room.value && !ending) return <>{children(live, live.room.value)}</>;
  return (
    <div class="card column">
      <Alert message={ending || (live?.outage.value ?? "")} />
      {ending ? (
        <div class="row">
          <a class="button primary" href={pageAt("join/")}>
            Join a room
          </a>
          <a class="button" href={pageAt("play/")}>
            Play by yourself
          </a>
        </div>
      ) : (
        <p>Opening the room…</p>
      )}
    </div>
  );
}
