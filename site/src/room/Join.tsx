import { useEffect, useRef, useState } from "preact/hooks";
import { asApiError } from "../api/client.ts";
import { createTrouble } from "../api/trouble.ts";
import { Alert, Form, NameBox } from "../components/fields.tsx";
import { t } from "../language.ts";
import { isSameName, joinRoom, passesForCode } from "./joining.ts";
import { keepPass, type RoomPass, roomLink, savedRooms } from "./passes.ts";
import { SavedRooms } from "./SavedRooms.tsx";
import "./room.css";

const RETURNING = "#back=";

const linkedCode = () =>
  location.hash.replace(RETURNING, "#").slice(1) ||
  (new URLSearchParams(location.search).get("code") ?? "");

export function Join() {
  const [trouble] = useState(() =>
    createTrouble({
      "not-found": "room.badCode",
    }),
  );
  const [code, setCode] = useState(linkedCode);
  /** This browser's seats in the room that is about to be joined under another name. */
  const [offer, setOffer] = useState<{ passes: RoomPass[]; name: string }>();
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
      trouble.message.value = t("room.nameNeeded");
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
        <h2 role="alert">{t("room.alreadyIn")}</h2>
        <SavedRooms passes={offer.passes} />
        {offer.name && (
          <Form class="column" onSubmit={() => trouble.attempt(() => joinAs(offer.name))}>
            <button type="submit">
              <span>
                {t.rich("room.joinAsNew", { name: offer.name, bdi: (inner) => <bdi>{inner}</bdi> })}
              </span>
            </button>
          </Form>
        )}
        <Alert message={trouble.message.value} />
      </div>
    );

  return (
    <div class="card column" ref={card}>
      <h2>{isReturning ? t("room.comeBackTitle") : t("room.joinRoom")}</h2>
      <Form class="panel column" onSubmit={({ name = "" }) => trouble.attempt(() => join(name))}>
        <label>
          {t("room.code")}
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
          {isReturning ? t("room.comeBack") : t("room.join")}
        </button>
      </Form>
      <Alert message={trouble.message.value} />
      <p class="quiet">{t("room.joinHelp")}</p>
      {saved.length > 0 && !isReturning && (
        <section class="panel">
          <h2>{t("room.yourRooms")}</h2>
          <SavedRooms passes={saved} />
        </section>
      )}
    </div>
  );
}
