import { useEffect, useRef, useState } from "preact/hooks";
import { isSameName } from "../../../api/engine/seats.ts";
import { asApiError } from "../api/client.ts";
import { useTrouble } from "../api/trouble.ts";
import { Button } from "../components/Button.tsx";
import { Alert, Form, NameBox } from "../components/fields.tsx";
import { t } from "../language.ts";
import { isolated } from "../play/words.ts";
import { useTyped } from "../use-typed.ts";
import { rich } from "../views/rich.tsx";
import { joinRoom, plainCode } from "./joining.ts";
import { keepPass, type RoomPass, roomLink } from "./passes.ts";
import { SavedRooms } from "./SavedRooms.tsx";
import { useSavedRooms } from "./saved-rooms.ts";
import "./room.css";

const RETURNING = "#back=";

const CODE_FIELD = {
  class: "code",
  required: true,
  maxLength: 24,
  autocomplete: "off",
  autocapitalize: "characters",
  spellcheck: false,
} as const;

const linkedCode = () =>
  location.hash.replace(RETURNING, "#").slice(1) ||
  (new URLSearchParams(location.search).get("code") ?? "");

export function Join() {
  const trouble = useTrouble({ "not-found": "room.badCode" });
  const [typedCode, setCode] = useTyped(`code ${linkedCode()}`);
  const [typedName, setName] = useTyped("name");
  const [hasTyped, setHasTyped] = useState(false);
  const code = typedCode || (hasTyped ? "" : linkedCode());
  /** Ways back to a seat, offered before a new one is made: this browser's passes, or else a return code. */
  const [offer, setOffer] = useState<{ passes: RoomPass[]; name: string }>();
  const card = useRef<HTMLDivElement>(null);
  const { passes: saved, checking } = useSavedRooms();
  const isReturning = location.hash.startsWith(RETURNING) && code === linkedCode();
  useEffect(() => {
    addEventListener("hashchange", () => location.reload());
    card.current?.querySelectorAll("input")[code ? 1 : 0]?.focus();
  }, []);

  function enter(address: string): void {
    // From here on it is the pass that holds the name, and forgets it if it is erased.
    setName("");
    location.assign(address);
  }
  async function joinAs(name: string, uniqueName?: boolean) {
    try {
      enter(await joinRoom(code, name || undefined, uniqueName));
    } catch (error) {
      const reason = asApiError(error).faults[0]?.reason;
      if (reason === "name-taken") setOffer({ passes: [], name });
      else if (reason === "name-needed") trouble.message.value = t("room.nameNeeded");
      else throw error;
    }
  }
  async function join(name: string) {
    const here = (await checking).filter(({ room }) => room.code === plainCode(code));
    const passes = here.map(({ pass }) => pass);
    const mine = passes.find(({ member }) => member && isSameName(member.name, name));
    if (mine) {
      keepPass(mine);
      enter(roomLink("room", mine.roomId));
    } else if (passes.length > 0) setOffer({ passes, name });
    else await joinAs(name, true);
  }
  const comeBack = ({ back = "" }) => trouble.attempt(async () => enter(await joinRoom(back)));

  if (offer)
    return (
      <div class="card column">
        <h2 role="alert">
          {offer.passes.length > 0
            ? t("room.alreadyIn")
            : t("room.nameTaken", { name: isolated(offer.name) })}
        </h2>
        {offer.passes.length > 0 ? (
          <SavedRooms passes={offer.passes} />
        ) : (
          <Form class="panel column" onSubmit={comeBack}>
            <p>{t("room.nameTakenHelp")}</p>
            <label>
              {t("room.returnCode")}
              <input name="back" {...CODE_FIELD} />
            </label>
            <button type="submit" class="primary">
              {t("room.comeBack")}
            </button>
          </Form>
        )}
        {offer.name && (
          <Button onClick={() => trouble.attempt(() => joinAs(offer.name))}>
            <span>{rich("room.joinAsNew", { name: offer.name })}</span>
          </Button>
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
            {...CODE_FIELD}
            value={code}
            onInput={({ currentTarget }) => {
              setHasTyped(true);
              setCode(currentTarget.value);
            }}
          />
        </label>
        {!isReturning && (
          <NameBox
            isOptional
            initial={typedName || saved.find(({ member }) => member)?.member?.name}
            onInput={setName}
          />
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
