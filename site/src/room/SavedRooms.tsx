import { t } from "../language.ts";
import { rich } from "../views/rich.tsx";
import { keepPass, type RoomPass, roomLink, roomName, tokenOf } from "./passes.ts";

const dayOf = (time: string) =>
  new Date(time).toLocaleString(t.locale, {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "numeric",
  });

/** Rooms that this browser can go back to. With `onChoose`, going there is left to it. */
export function SavedRooms(props: { passes: RoomPass[]; onChoose?(pass: RoomPass): void }) {
  const { passes, onChoose } = props;
  function choose(pass: RoomPass, click: Event) {
    if (!onChoose) return keepPass(pass);
    click.preventDefault();
    onChoose(pass);
  }
  return (
    <ul class="entries">
      {passes.map((pass) => (
        <li key={tokenOf(pass)}>
          <span>
            <b>{roomName(pass.name)}</b>{" "}
            <span class="quiet">
              {pass.createdAt
                ? t("common.roomOpened", { when: dayOf(pass.createdAt) })
                : t("common.aRoom")}
            </span>
          </span>
          <a
            class="button primary"
            href={roomLink("room", pass.roomId)}
            onClick={(click) => choose(pass, click)}
          >
            <span>
              {pass.host
                ? t("common.carryOnAsHost")
                : rich("common.carryOnAs", { name: pass.member?.name ?? "" })}
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
