import { useEffect, useRef, useState } from "preact/hooks";
import { createTrouble } from "../api/trouble.ts";
import { Alert, Form, NameBox } from "../components/fields.tsx";
import { joinRoom, roomLink, savedRooms } from "./rooms.ts";
import "./room.css";

const linkedCode = () =>
  location.hash.slice(1) || (new URLSearchParams(location.search).get("code") ?? "");

export function Join() {
  const [trouble] = useState(() =>
    createTrouble({
      "not-found": "No open room has that code. Check it, or ask the host for a new one.",
    }),
  );
  const [code, setCode] = useState(linkedCode);
  const card = useRef<HTMLDivElement>(null);
  const lastName = savedRooms().find(({ member }) => member)?.member?.name;
  useEffect(() => {
    addEventListener("hashchange", () => setCode(linkedCode()));
    card.current?.querySelectorAll("input")[code ? 1 : 0]?.focus();
  }, []);
  const join = ({ name = "" }) =>
    trouble.attempt(async () => location.assign(roomLink("room", await joinRoom(code, name))));
  return (
    <div class="card column" ref={card}>
      <h2>Join a room</h2>
      <Form class="panel column" onSubmit={join}>
        <label>
          Code
          <input
            class="code"
            required
            maxLength={24}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={code}
            onInput={({ currentTarget }) => setCode(currentTarget.value)}
          />
        </label>
        <NameBox initial={lastName} />
        <button type="submit" class="primary">
          Join
        </button>
      </Form>
      <Alert message={trouble.message.value} />
      <p class="quiet">
        The host's screen shows the code. To be the host, choose "Play with friends" on the play
        page.
      </p>
    </div>
  );
}
