import { useState } from "preact/hooks";
import type { Room, VariantName } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { ConfirmDialog, confirm } from "../components/Confirm.tsx";
import { Alert, Switch } from "../components/fields.tsx";
import { OnDemand } from "../components/OnDemand.tsx";
import { t } from "../language.ts";
import type { GameTable } from "../play/game-table.ts";
import { leaveOthers } from "../play/lobby.ts";
import { Table } from "../play/Table.tsx";
import { Dealing } from "./dealing.ts";
import {
  DealButton,
  HostControls,
  HostLink,
  Latecomers,
  PauseButton,
  Paused,
} from "./HostControls.tsx";
import { InRoom } from "./InRoom.tsx";
import { Invitation } from "./Invitation.tsx";
import type { LiveRoom } from "./live-room.ts";
import { NextGame } from "./NextGame.tsx";
import { roomLink } from "./passes.ts";
import { Standings } from "./Standings.tsx";
import { followDeals, type Seating } from "./seating.ts";
import { HostTables, WatchTables } from "./Tables.tsx";
import { tableName } from "./table-names.ts";

interface Props {
  live: LiveRoom;
  room: Room;
  seating: Seating;
  dealing: Dealing;
}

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
  const [parts] = useState(() => ({ seating: followDeals(live), dealing: new Dealing(live) }));
  const props = { live, room, ...parts };
  const table = parts.seating.table.value;
  if (table && parts.seating.isAtTable.value) return <AtTable {...props} table={table} />;
  return live.pass.value.host ? (
    <HostRoom {...props} builtIn={builtIn} />
  ) : (
    <MemberRoom {...props} />
  );
}

function AtTable({ live, room, seating, dealing, table }: Props & { table: GameTable }) {
  const { trouble } = live;
  const game = table.live.game.value;
  const isHost = live.pass.value.host !== undefined;
  const canLeave = game.status === "active" && table.live.mySeats.length > 0;
  const leave = async () => {
    if (!(await confirm(leaveOthers()))) return;
    await table.live.leave();
    seating.showRoom();
  };
  const ending = (
    <>
      <Paused room={room} />
      {isHost || room.membersMayDeal ? (
        <DealButton live={live} dealing={dealing} />
      ) : (
        <p>{t("room.stayHere")}</p>
      )}
    </>
  );
  return (
    <Table
      table={table}
      label={tableName(game)}
      trouble={trouble}
      outage={live.outage.value}
      ending={ending}
    >
      <div class="row">
        <Button class="grow" onClick={seating.showRoom}>
          {t("room.roomAndStandings")}
        </Button>
        {isHost && <PauseButton live={live} room={room} />}
        {canLeave && <Button onClick={() => trouble.attempt(leave)}>{t("room.leaveGame")}</Button>}
      </div>
    </Table>
  );
}

/** This device's own game, while it has a seat there. */
function gameInPlay({ live }: Props) {
  const game = live.followed.value?.game;
  const mine = game?.players.find(({ memberId }) => memberId === live.me.value?.id);
  return game?.status === "active" && mine?.type === "human" ? game : undefined;
}

function BackToTable(props: Props) {
  const game = gameInPlay(props);
  if (!game) return null;
  return (
    <Button class="primary" onClick={() => props.seating.showTable(game.id)}>
      {t("room.backToTable")}
    </Button>
  );
}

function HostRoom(props: Props & { builtIn: VariantName[] }) {
  const { live, room, seating, dealing, builtIn } = props;
  return (
    <div class="room">
      <div class="column">
        <Alert message={live.trouble.message.value || live.outage.value} />
        <Paused room={room} />
        <PauseButton live={live} room={room} />
        <BackToTable {...props} />
        <Latecomers live={live} dealing={dealing} />
        <Invitation live={live} room={room} />
        <HostLink live={live} />
        <HostTables live={live} seating={seating} />
      </div>
      <div class="column">
        <Standings live={live} room={room} dealing={dealing} />
        <NextGame live={live} room={room} dealing={dealing} builtIn={builtIn} />
        <HostControls live={live} room={room} />
      </div>
    </div>
  );
}

function MemberRoom(props: Props) {
  const { live, room, seating, dealing } = props;
  const me = live.me.value;
  const isWaiting = me && !gameInPlay(props);
  const leaveRoom = async () => {
    const words = {
      question: t("room.leaveQuestion"),
      yes: t("room.leaveRoom"),
    };
    if (me && (await confirm(words))) await live.remove(me.id);
  };
  return (
    <div class="room">
      <div class="column">
        <Alert message={live.trouble.message.value || live.outage.value} />
        <Paused room={room} />
        <BackToTable {...props} />
        {isWaiting && (
          <p class="panel waiting" role="status">
            {t(me.sitsOut ? "room.youSitOut" : "room.youAreIn", {
              name: live.names.value.get(me.id) ?? "",
            })}
          </p>
        )}
        {isWaiting && (
          <Switch
            label={t("room.sitOut")}
            value={me.sitsOut}
            onChange={(isOn) => live.trouble.attempt(() => dealing.sitOut([me], isOn))}
          />
        )}
        {isWaiting && room.membersMayDeal && <DealButton live={live} dealing={dealing} />}
        {isWaiting && (
          <OnDemand class="panel" summary={t("room.watchTable")}>
            <WatchTables live={live} seating={seating} />
          </OnDemand>
        )}
        <Standings live={live} room={room} dealing={dealing} />
      </div>
      <div class="column">
        <Invitation live={live} room={room} />
        <a class="button" href={roomLink("results", room.id)}>
          {t("room.resultsAndMaths")}
        </a>
        <Button onClick={() => live.trouble.attempt(leaveRoom)}>{t("room.leaveRoom")}</Button>
      </div>
    </div>
  );
}
