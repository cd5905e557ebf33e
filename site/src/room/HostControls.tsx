import type { Member, Room } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { confirm } from "../components/Confirm.tsx";
import { Form, NameBox } from "../components/fields.tsx";
import { OnDemand } from "../components/OnDemand.tsx";
import { ShareLink } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { pageAt } from "../views/links.ts";
import type { Dealing } from "./dealing.ts";
import { FormerMembers } from "./FormerMembers.tsx";
import { hostLink } from "./joining.ts";
import type { LiveRoom } from "./live-room.ts";
import { roomLink, roomName } from "./passes.ts";

/** More latecomers than this are a table of their own. */
const MOST_SEATED_ALONE = 3;

interface Props {
  live: LiveRoom;
  room: Room;
}

const ifSure = (live: LiveRoom, question: string, yes: string, act: () => Promise<void>) => () =>
  live.trouble.attempt(async () => (await confirm({ question, yes })) && act());

export function DealButton({ live, dealing }: { live: LiveRoom; dealing: Dealing }) {
  // A member does not know who is free, and leaves that to the server.
  const count = live.pass.value.host ? dealing.chosen.value.length : undefined;
  const isReady = count !== 0 && !dealing.isBusy.value && !live.room.value?.paused;
  return (
    <Button
      class="primary grow"
      aria-disabled={!isReady}
      onClick={() => isReady && live.trouble.attempt(() => dealing.deal())}
    >
      {count ? t("room.startFor", { count }) : t("room.start")}
    </Button>
  );
}

export function PauseButton({ live, room: { paused } }: Props) {
  if (!paused && live.activeGames.value.length === 0) return null;
  const toggle = ({ detail: taps }: MouseEvent) =>
    taps < 2 && live.trouble.attempt(() => live.change({ paused: !paused }));
  return (
    <Button class={paused ? "primary" : ""} onClick={toggle}>
      {paused ? t("room.playOn") : t("room.pause")}
    </Button>
  );
}

export function Paused({ room }: { room: Room }) {
  return (
    <p class="paused" aria-live="polite">
      {room.paused && t("room.isPaused")}
    </p>
  );
}

export function Latecomers({ live, dealing }: { live: LiveRoom; dealing: Dealing }) {
  const waiting = dealing.latecomers.value;
  if (waiting.length === 0) return null;
  const nameOf = ({ id }: Member) => live.names.value.get(id) ?? "";
  const maySeat = live.pass.value.host && !live.room.value?.paused;
  return (
    <div class="row latecomers">
      <b role="status">{t("room.waitingForTable", { names: t.allOf(waiting.map(nameOf)) })}</b>
      {maySeat &&
        waiting.slice(0, MOST_SEATED_ALONE).map((member) => (
          <Button key={member.id} onClick={() => live.trouble.attempt(() => dealing.deal(member))}>
            {t("room.seatAlone", { name: nameOf(member) })}
          </Button>
        ))}
    </div>
  );
}

export function StopButton({ live }: { live: LiveRoom }) {
  if (live.activeGames.value.length === 0) return null;
  const stop = ifSure(live, t("room.stopQuestion"), t("room.stopYes"), () => live.stopGames());
  return <Button onClick={stop}>{t("room.stopGames")}</Button>;
}

/** In plain sight, since the browser may forget the room. */
export function HostLink({ live }: { live: LiveRoom }) {
  return (
    <section class="panel">
      <h2>{t("room.keep")}</h2>
      <p class="quiet">{t("room.keepHelp")}</p>
      <ShareLink label={t("room.hostLink")} path={hostLink(live.pass.value)} isSecret />
    </section>
  );
}

export function HostControls({ live, room }: Props) {
  const end = ifSure(live, t("room.endQuestion"), t("room.endYes"), () => live.delete());
  return (
    <>
      <div class="row">
        <a class="button grow" href={roomLink("wall", room.id)}>
          {t("room.showWall")}
        </a>
        <a class="button grow" href={roomLink("results", room.id)}>
          {t("room.resultsAndMaths")}
        </a>
      </div>
      <OnDemand class="panel" id="former" summary={t("room.former")}>
        <FormerMembers live={live} />
      </OnDemand>
      <Form
        class="panel share-link"
        onSubmit={({ name }) => live.trouble.attempt(() => live.change({ name }))}
      >
        <NameBox label={t("room.roomName")} initial={roomName(room.name)} />
        <button type="submit">{t("room.save")}</button>
      </Form>
      <div class="row">
        <a class="grow" href={pageAt("privacy/")}>
          {t("room.whatIsStored")}
        </a>
        <Button onClick={end}>{t("room.end")}</Button>
      </div>
    </>
  );
}
