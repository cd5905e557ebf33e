import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTrouble } from "../api/trouble.ts";
import type { Room } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { Alert } from "../components/fields.tsx";
import { t } from "../language.ts";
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
  const trouble = useTrouble({ ...ENDINGS, unauthorized: "room.badHostLink" });
  const arrive = () =>
    trouble.attempt(async () => {
      const pass = await passForLink(location.hash);
      if (!pass) {
        trouble.message.value = t("room.notInRoom");
        return;
      }
      // A host's token leaves the address bar, which may be on a projector.
      if (pass.host) history.replaceState(null, "", `#${pass.roomId}`);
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
      {!ending && <p>{t("room.opening")}</p>}
      {ending && trouble.mayRetry.value && (
        <Button class="primary" onClick={arrive}>
          {t("room.tryAgain")}
        </Button>
      )}
      {ending && !trouble.mayRetry.value && (
        <div class="row">
          <a class="button primary" href={pageAt("join/")}>
            {t("room.joinRoom")}
          </a>
          <a class="button" href={pageAt("play/")}>
            {t("room.playAlone")}
          </a>
        </div>
      )}
    </div>
  );
}
