import { useState } from "preact/hooks";
import type { Room, VariantName } from "../api/types.ts";
import { ConfirmDialog, confirm } from "../components/Confirm.tsx";
import { Alert } from "../components/fields.tsx";
import { LEAVE_OTHERS } from "../play/lobby.ts";
import { Table } from "../play/Table.tsx";
import { DealButton, HostControls } from "./HostControls.tsx";
import { InRoom } from "./InRoom.tsx";
import { Invitation } from "./Invitation.tsx";
import type { LiveRoom } from "./live-room.ts";
import { Standings } from "./Standings.tsx";
import { followDeals } from "./seating.ts";

export function RoomPage({ builtIn }: { builtIn: VariantName[] }) {
  return (
    <>
      <InRoom>{(live, room) => <RoomOrTable live={live} room={room} builtIn={builtIn} />}</InRoom>
      <ConfirmDialog />
    </>
  );
}

function RoomOrTable({
  live,
  room,
  builtIn,
}: {
  live: LiveRoom;
  room: Room;
  builtIn: VariantName[];
}) {
  const [{ table: mine, isAtTable }] = useState(() => followDeals(live));
  const { trouble } = live;
  const [table, me, { host }] = [mine.value, live.me.value, live.pass.value];
  const show = (wantsTable: boolean) => {
    isAtTable.value = wantsTable;
  };

  if (table && isAtTable.value) {
    const leave = async () => {
      if (!(await confirm(LEAVE_OTHERS))) return;
      await table.live.leave();
      show(false);
    };
    const canLeave = table.live.game.value.status === "active" && table.live.mySeats.length > 0;
    const ending = host ? (
      <DealButton live={live} room={room} />
    ) : (
      <p>Stay here: the next game starts when the host deals.</p>
    );
    return (
      <Table table={table} trouble={trouble} outage={live.outage.value} ending={ending}>
        <div class="row">
          <button type="button" class="grow" onClick={() => show(false)}>
            Room and standings
          </button>
          {canLeave && (
            <button type="button" onClick={() => trouble.attempt(leave)}>
              Leave
            </button>
          )}
        </div>
      </Table>
    );
  }

  const leaveRoom = async () => {
    if (
      me &&
      (await confirm({
        question: "Leave this room? Your wins will be forgotten.",
        yes: "Leave the room",
      }))
    )
      await live.remove(me.id);
  };
  const isPlaying = me && table && live.isPlaying(me);
  return (
    <div class="room">
      <div class="column">
        <Alert message={trouble.message.value || live.outage.value} />
        {isPlaying && (
          <button type="button" class="primary" onClick={() => show(true)}>
            Back to your table
          </button>
        )}
        {me && !host && !isPlaying && (
          <p class="panel waiting" role="status">
            You are in, <bdi>{me.name}</bdi>! Your game starts here when the host deals.
          </p>
        )}
        {host && <Invitation live={live} room={room} />}
        {!host && <Standings live={live} room={room} />}
      </div>
      <div class="column">
        {host && <Standings live={live} room={room} />}
        {host ? (
          <HostControls live={live} room={room} terms={host.terms} builtIn={builtIn} />
        ) : (
          <Invitation live={live} room={room} />
        )}
        {!host && (
          <button type="button" onClick={() => trouble.attempt(leaveRoom)}>
            Leave the room
          </button>
        )}
      </div>
    </div>
  );
}
