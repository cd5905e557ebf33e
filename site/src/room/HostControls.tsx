import type { Room, VariantName } from "../api/types.ts";
import { confirm } from "../components/Confirm.tsx";
import { BoardMenu, Form, Menu, NameBox, Switch } from "../components/fields.tsx";
import { ShareLink } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { pageAt } from "../views/links.ts";
import type { Dealing } from "./dealing.ts";
import { hostLink } from "./joining.ts";
import type { LiveRoom } from "./live-room.ts";
import { roomLink } from "./passes.ts";

const tableSizes = () =>
  [2, 3, 4, 5, 6, 7, 8].map((size): [number, string] => [size, t("room.upTo", { size })]);
const timers = (): [number, string][] => [
  [15, t("room.timerSeconds", { count: 15 })],
  [30, t("room.timerSeconds", { count: 30 })],
  [60, t("room.timerMinutes", { count: 1 })],
  [300, t("room.timerMinutes", { count: 5 })],
  [86_400, t("room.timerDay")],
  [0, t("room.noTimer")],
];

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
    <button
      type="button"
      class="primary grow"
      aria-disabled={!isReady}
      onClick={() => isReady && live.trouble.attempt(() => dealing.deal())}
    >
      {count ? t("room.startFor", { count }) : t("room.start")}
    </button>
  );
}

export function PauseButton({ live, room: { paused } }: Props) {
  if (!paused && live.activeGames.value.length === 0) return null;
  const toggle = ({ detail: taps }: MouseEvent) =>
    taps < 2 && live.trouble.attempt(() => live.change({ paused: !paused }));
  return (
    <button type="button" class={paused ? "primary" : ""} onClick={toggle}>
      {paused ? t("room.playOn") : t("room.pause")}
    </button>
  );
}

export function NextGame(props: Props & { dealing: Dealing; builtIn: VariantName[] }) {
  const { live, room, dealing, builtIn } = props;
  const { attempt } = live.trouble;
  const terms = live.pass.value.host?.terms;
  if (!terms) return null;
  function setDealers(membersMayDeal: boolean) {
    live.setTerms({ hasChosenDealers: true });
    return attempt(() => live.change({ membersMayDeal }));
  }
  return (
    <section class="panel">
      <h2>{t("room.nextGame")}</h2>
      {!live.me.value && (
        <Form class="share-link" onSubmit={({ name = "" }) => attempt(() => live.sitIn(name))}>
          <NameBox label={t("room.hostName")} />
          <button type="submit">{t("room.playToo")}</button>
        </Form>
      )}
      <div class="terms">
        <BoardMenu
          builtIn={builtIn}
          chosen={terms.board}
          onChange={(board) => live.setTerms({ board })}
        />
        <Menu
          label={t("room.tableSize")}
          value={terms.tableSize}
          choices={tableSizes()}
          onChange={(tableSize) => live.setTerms({ tableSize })}
        />
        {!terms.hasRealDice && (
          <Menu
            label={t("room.turnTimer")}
            value={terms.turnSeconds}
            choices={timers()}
            onChange={(turnSeconds) => live.setTerms({ turnSeconds })}
          />
        )}
      </div>
      <div>
        <Switch
          label={t("room.forPlaces")}
          value={terms.hasPlaces}
          onChange={(hasPlaces) => live.setTerms({ hasPlaces })}
        />
        <Switch
          label={t("room.realDice")}
          value={terms.hasRealDice ?? false}
          onChange={(hasRealDice) => live.setTerms({ hasRealDice })}
        />
        <Switch
          label={t("room.anyoneMayStart")}
          value={room.membersMayDeal}
          onChange={setDealers}
        />
      </div>
      <div class="row">
        <DealButton live={live} dealing={dealing} />
        <PauseButton live={live} room={room} />
        {live.activeGames.value.length > 0 && (
          <button
            type="button"
            onClick={ifSure(live, t("room.stopQuestion"), t("room.stopYes"), () =>
              live.stopGames(),
            )}
          >
            {t("room.stopGames")}
          </button>
        )}
      </div>
    </section>
  );
}

export function HostControls({ live, room }: Props) {
  const { host } = live.pass.value;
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
      <details class="panel">
        <summary>{t("room.keep")}</summary>
        <p class="quiet">{t("room.keepHelp")}</p>
        {host && <ShareLink label={t("room.hostLink")} path={hostLink(room.id, host)} />}
        <Form
          class="share-link"
          onSubmit={({ name }) => live.trouble.attempt(() => live.change({ name }))}
        >
          <NameBox label={t("room.roomName")} initial={room.name} />
          <button type="submit">{t("room.save")}</button>
        </Form>
      </details>
      <div class="row">
        <a class="grow" href={pageAt("privacy/")}>
          {t("room.whatIsStored")}
        </a>
        <button type="button" onClick={end}>
          {t("room.end")}
        </button>
      </div>
    </>
  );
}
