import type { Room, VariantName } from "../api/types.ts";
import { confirm } from "../components/Confirm.tsx";
import { BoardMenu, Form, Menu, NameBox, Switch } from "../components/fields.tsx";
import { ShareLink } from "../components/ShareLink.tsx";
import { counted } from "../views/format.ts";
import { pageAt } from "../views/links.ts";
import type { Dealing } from "./dealing.ts";
import { hostLink } from "./joining.ts";
import type { LiveRoom } from "./live-room.ts";
import { roomLink } from "./passes.ts";

const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8].map((size): [number, string] => [size, `Up to ${size}`]);
const TIMERS: [number, string][] = [
  [15, "15 seconds"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [300, "5 minutes"],
  [86_400, "1 day"],
  [0, "No timer"],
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
      {count ? `Start a game for ${counted(count, "player")}` : "Start a game"}
    </button>
  );
}

export function PauseButton({ live, room: { paused } }: Props) {
  if (!paused && live.activeGames.value.length === 0) return null;
  const toggle = ({ detail: taps }: MouseEvent) =>
    taps < 2 && live.trouble.attempt(() => live.change({ paused: !paused }));
  return (
    <button type="button" class={paused ? "primary" : ""} onClick={toggle}>
      {paused ? "Play on" : "Pause"}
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
      <h2>The next game</h2>
      {!live.me.value && (
        <Form class="share-link" onSubmit={({ name = "" }) => attempt(() => live.sitIn(name))}>
          <NameBox label="Your name, if you are playing" />
          <button type="submit">Play too</button>
        </Form>
      )}
      <div class="terms">
        <BoardMenu
          builtIn={builtIn}
          chosen={terms.board}
          onChange={(board) => live.setTerms({ board })}
        />
        <Menu
          label="Table size"
          value={terms.tableSize}
          choices={TABLE_SIZES}
          onChange={(tableSize) => live.setTerms({ tableSize })}
        />
        {!terms.hasRealDice && (
          <Menu
            label="Turn timer"
            value={terms.turnSeconds}
            choices={TIMERS}
            onChange={(turnSeconds) => live.setTerms({ turnSeconds })}
          />
        )}
      </div>
      <div>
        <Switch
          label="Play on for places"
          value={terms.hasPlaces}
          onChange={(hasPlaces) => live.setTerms({ hasPlaces })}
        />
        <Switch
          label="Real dice, with no timer"
          value={terms.hasRealDice ?? false}
          onChange={(hasRealDice) => live.setTerms({ hasRealDice })}
        />
        <Switch label="Anyone may start a game" value={room.membersMayDeal} onChange={setDealers} />
      </div>
      <div class="row">
        <DealButton live={live} dealing={dealing} />
        <PauseButton live={live} room={room} />
        {live.activeGames.value.length > 0 && (
          <button
            type="button"
            onClick={ifSure(live, "Stop every game in this room?", "Stop them", () =>
              live.stopGames(),
            )}
          >
            Stop the games
          </button>
        )}
      </div>
    </section>
  );
}

export function HostControls({ live, room }: Props) {
  const { host } = live.pass.value;
  const end = ifSure(
    live,
    "End this room? Its games and standings will be deleted.",
    "End it",
    () => live.delete(),
  );
  return (
    <>
      <div class="row">
        <a class="button grow" href={roomLink("wall", room.id)}>
          Show every table
        </a>
        <a class="button grow" href={roomLink("results", room.id)}>
          Results and the maths
        </a>
      </div>
      <details class="panel">
        <summary>Keep this room for another day</summary>
        <p class="quiet">
          This browser remembers the room, but Safari forgets it after a week away. Keep the host
          link, or open it on another device. Whoever has it is the host, so do not show it to the
          players.
        </p>
        {host && <ShareLink label="Host link" path={hostLink(room.id, host)} />}
        <Form
          class="share-link"
          onSubmit={({ name }) => live.trouble.attempt(() => live.change({ name }))}
        >
          <NameBox label="The room's name" initial={room.name} />
          <button type="submit">Save</button>
        </Form>
      </details>
      <div class="row">
        <a class="grow" href={pageAt("privacy/")}>
          What is stored
        </a>
        <button type="button" onClick={end}>
          End the room
        </button>
      </div>
    </>
  );
}
