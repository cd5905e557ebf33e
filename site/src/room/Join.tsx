import { useEffect, useRef, useState } from "preact/hooks";
import { asApiError } from "../api/client.ts";
import { createTrouble } from "../api/trouble.ts";
import { Alert, Form, NameBox } from "../components/fields.tsx";
import { isSameName, joinRoom, passesForCode } from "./joining.ts";
import { keepPass, type Pass, roomLink, savedRooms } from "./passes.ts";
import { SavedRooms } from "./SavedRooms.tsx";
import "./room.css";

const RETURNING = "#back=";

const linkedCode = () =>
  location.hash.replace(RETURNING, "#").slice(1) ||
  (new URLSearchParams(location.search).get("code") ?? "");

export function Join() {
  const [trouble] = useState(() =>
    createTrouble({
      "not-found":
        "That code does not work. It may be mistyped, old or used: ask the host for a new one.",
    }),
  );
  const [code, setCode] = useState(linkedCode);
  /** This browser's seats in the room that is about to be joined under another name. */
  const [offer, setOffer] = useState<{ passes: Pass[]; name: string }>();
  const card = useRef<HTMLDivElement>(null);
  const saved = savedRooms();
  const isReturning = location.hash.startsWith(RETURNING) && code === linkedCode();
  useEffect(() => {
    addEventListener("hashchange", () => location.reload());
    card.current?.querySelectorAll("input")[code ? 1 : 0]?.focus();
  }, []);

  const enter = (roomId: string) => location.assign(roomLink("room", roomId));
  async function joinAs(name: string) {
    try {
      enter(await joinRoom(code, name || undefined));
    } catch (error) {
      if (name || asApiError(error).faults[0]?.pointer !== "#/name") throw error;
      trouble.message.value = "Type your name, so that the others know who you are.";
    }
  }
  async function join(name: string) {
    const passes = isReturning ? [] : await passesForCode(code);
    const mine = passes.find(({ member }) => member && isSameName(member.name, name));
    if (mine) {
      keepPass(mine);
      enter(mine.roomId);
    } else if (passes.length > 0) setOffer({ passes, name });
    else await joinAs(name);
  }

  if (offer)
    return (
      <div class="card column">
        <h2 role="alert">This device is already in that room</h2>
        <SavedRooms passes={offer.passes} />
        {offer.name && (
          <Form class="column" onSubmit={() => trouble.attempt(() => joinAs(offer.name))}>
            <button type="submit">
              <span>
                Join as a new player, <bdi>{offer.name}</bdi>
              </span>
            </button>
          </Form>
        )}
        <Alert message={trouble.message.value} />
      </div>
    );

  return (
    <div class="card column" ref={card}>
      <h2>{isReturning ? "Come back to your seat" : "Join a room"}</h2>
      <Form class="panel column" onSubmit={({ name = "" }) => trouble.attempt(() => join(name))}>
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
        {!isReturning && (
          <NameBox isOptional initial={saved.find(({ member }) => member)?.member?.name} />
        )}
        <button type="submit" class="primary">
          {isReturning ? "Come back" : "Join"}
        </button>
      </Form>
      <Alert message={trouble.message.value} />
      <p class="quiet">
        The host's screen shows the code. If you were playing on another device, ask the host for a
        return code: it keeps your seat. To be the host, choose "Play with friends" on the play
        page.
      </p>
      {saved.length > 0 && !isReturning && (
        <section class="panel">
          <h2>Your rooms</h2>
          <SavedRooms passes={saved} />
        </section>
      )}
    </div>
  );
}
