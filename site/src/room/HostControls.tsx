import type { Room, VariantName } from "../api/types.ts";
import { confirm } from "../components/Confirm.tsx";
import { BoardMenu, Form, Menu, NameBox, Switch } from "../components/fields.tsx";
import { counted } from "../views/format.ts";
import type { LiveRoom } from "./live-room.ts";
import { roomLink, type Terms } from "./rooms.ts";

const TABLE_SIZES = [2, 3, 4, 5, 6, 7, 8].map((size): [number, string] => [size, `Up to ${size}`]);
const TIMERS: [number, string][] = [
  [15, "15 seconds"],
  [30, "30 seconds"],
  [60, "1 minute"],
  [300, "5 minutes"],
  [86_400, "1 day"],
  [0, "No timer"],
];

export function DealButton({ live, room }: { live: LiveRoom; room: Room }) {
  const free = room.members.filter((member) => !live.isPlaying(member)).length;
  return (
    <button
      type="button"
      class="primary grow"
      aria-disabled={free === 0}
      onClick={() => free > 0 && live.trouble.attempt(() => live.deal())}
    >
      {free > 0 ? `Start a game for ${counted(free, "player")}` : "Start a game"}
    </button>
  );
}

export function HostControls(props: {
  live: LiveRoom;
  room: Room;
  terms: Terms;
  builtIn: VariantName[];
}) {
  const { live, room, terms, builtIn } = props;
  const { attempt } = live.trouble;
  const ifSure = (question: string, yes: string, act: () => Promise<void>) => () =>
    attempt(async () => (await confirm({ question, yes })) && act());
  return (
    <>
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
          <Menu
            label="Turn timer"
            value={terms.turnSeconds}
            choices={TIMERS}
            onChange={(turnSeconds) => live.setTerms({ turnSeconds })}
          />
        </div>
        <Switch
          label="Play on for places"
          value={terms.hasPlaces}
          onChange={(hasPlaces) => live.setTerms({ hasPlaces })}
        />
        <div class="row">
          <DealButton live={live} room={room} />
          {live.activeGames.length > 0 && (
            <button
              type="button"
              onClick={ifSure("Stop every game in this room?", "Stop them", () => live.stopGames())}
            >
              Stop the games
            </button>
          )}
        </div>
      </section>
      <div class="row">
        <a class="button grow" href={roomLink("wall", room.id)}>
          Show every table
        </a>
        <button
          type="button"
          onClick={ifSure("End this room? Its games and standings will be deleted.", "End it", () =>
            live.delete(),
          )}
        >
          End the room
        </button>
      </div>
    </>
  );
}
