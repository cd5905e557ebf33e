import { useEffect, useState } from "preact/hooks";
import { asApiError, getVariant } from "../api/client.ts";
import type { Game, Room, Variant } from "../api/types.ts";
import { Board, PawnIcon } from "../components/Board.tsx";
import { Countdown } from "../components/Countdown.tsx";
import { Alert } from "../components/fields.tsx";
import { LocalAddressNote } from "../components/ShareLink.tsx";
import { ordinal } from "../views/format.ts";
import { DealButton } from "./HostControls.tsx";
import { InRoom } from "./InRoom.tsx";
import { joinAddress, QrCode } from "./Invitation.tsx";
import type { LiveRoom } from "./live-room.ts";
import { roomLink, spaced } from "./rooms.ts";

export const WallPage = () => <InRoom>{(live, room) => <Wall live={live} room={room} />}</InRoom>;

function Wall({ live, room }: { live: LiveRoom; room: Room }) {
  const tables = live.tables.value;
  const rows = tables.length <= 3 ? 1 : Math.round(Math.sqrt(tables.length / 2) + 0.1);
  const { code, members } = room;
  return (
    <div class="wall">
      <div class="row wall-bar">
        <p class="grow">
          {code && (
            <>
              Join at <b>{joinAddress()}</b> with <b class="code">{spaced(code)}</b>
            </>
          )}
        </p>
        {live.pass.value.host && <DealButton live={live} room={room} />}
        <a class="button" href={roomLink("room", room.id)}>
          Back to the room
        </a>
      </div>
      <Alert message={live.trouble.message.value || live.outage.value} />
      {tables.length > 0 ? (
        <ol class="tables" style={{ "--rows": rows, "--columns": Math.ceil(tables.length / rows) }}>
          {tables.map((game, index) => (
            <WallTable key={game.id} game={game} number={index + 1} />
          ))}
        </ol>
      ) : (
        <div class="gathering">
          <div class="column">
            {code && <QrCode code={code} />}
            <LocalAddressNote />
          </div>
          <ul aria-label="Who is here">
            {members.length === 0 && <li>Names appear here as people join.</li>}
            {members.map(({ id, name }) => (
              <li key={id}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}

function WallTable({ game, number }: { game: Game; number: number }) {
  const [variant, setVariant] = useState<Variant>();
  // Tried again at each change, until it has come.
  useEffect(() => {
    if (!variant) getVariant(game.variant).then(setVariant, asApiError);
  }, [game]);
  const { players, status, currentSeat, deadline } = game;
  return (
    <li class="panel">
      <h2>
        Table {number}{" "}
        {deadline ? (
          <Countdown deadline={deadline} />
        ) : (
          <span>{{ active: "", finished: "Finished", abandoned: "Stopped" }[status]}</span>
        )}
      </h2>
      {variant ? (
        <Board
          board={variant.board}
          title={`Table ${number}`}
          positions={players.map(({ position }) => position)}
        />
      ) : (
        <div />
      )}
      <ul>
        {players.map(({ seat, name, position, place }) => (
          <li key={seat} aria-current={seat === currentSeat}>
            <PawnIcon seat={seat} /> <bdi>{name}</bdi> <b>{place ? ordinal(place) : position}</b>
          </li>
        ))}
      </ul>
    </li>
  );
}
