import type { ComponentChild, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { getVariant } from "../api/client.ts";
import type { Game, Room, Variant } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Board, PawnIcon } from "../components/Board.tsx";
import { Countdown } from "../components/Countdown.tsx";
import { Alert } from "../components/fields.tsx";
import { LocalAddressNote } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { ordinal } from "../views/format.ts";
import { rich } from "../views/rich.tsx";
import { Dealing } from "./dealing.ts";
import { DealButton, Latecomers, PauseButton, Paused } from "./HostControls.tsx";
import { InRoom } from "./InRoom.tsx";
import { joinAddress, QrCode } from "./Invitation.tsx";
import { joinLink, spaced } from "./joining.ts";
import type { LiveRoom } from "./live-room.ts";
import { roomLink } from "./passes.ts";
import { endInWords, playerName, RollForThem } from "./Tables.tsx";
import { tableName } from "./table-names.ts";

/** With more tables than this, a board would be too small to see, and its room goes to the names. */
const MOST_BOARDS = 11;
const MOST_LEADERS = 8;
const SMALLEST_SCALE = 0.3;

export const WallPage = () => (
  <InRoom isWall>{(live, room) => <Wall live={live} room={room} />}</InRoom>
);

function Wall({ live, room }: { live: LiveRoom; room: Room }) {
  const [dealing] = useState(() => new Dealing(live));
  const { code } = room;
  return (
    <div class="wall">
      <div class="row wall-bar">
        <Paused room={room} />
        <p class="grow">
          {code &&
            rich("room.joinAt", {
              address: joinAddress(),
              roomCode: spaced(code),
              code: (inner: ComponentChild[]) => <b class="code">{inner}</b>,
            })}
        </p>
        {live.pass.value.host && (
          <>
            <DealButton live={live} dealing={dealing} />
            <PauseButton live={live} room={room} />
          </>
        )}
        <a class="button" href={roomLink("results", room.id)}>
          {t("room.results")}
        </a>
        <a class="button" href={roomLink("room", room.id)}>
          {t("room.backToRoom")}
        </a>
      </div>
      <Alert message={live.trouble.message.value || live.outage.value} />
      <Latecomers live={live} dealing={dealing} />
      {live.tables.value.length > 0 ? (
        <Tables live={live} />
      ) : (
        <Gathering live={live} room={room} />
      )}
    </div>
  );
}

/** Shrinks a box's text, by way of `--fit`, until nothing in it overflows. No name is ever cut. */
function useFittedText(box: RefObject<HTMLElement>): void {
  function fit() {
    const element = box.current;
    if (!element) return;
    const overflows = () => element.scrollHeight > element.clientHeight + 1;
    let scale = 1;
    element.style.setProperty("--fit", "1");
    while (scale > SMALLEST_SCALE && overflows()) {
      scale *= 0.92;
      element.style.setProperty("--fit", String(scale));
    }
  }
  useLayoutEffect(fit);
  useEffect(() => {
    const observer = new ResizeObserver(fit);
    if (box.current) observer.observe(box.current);
    void document.fonts.ready.then(fit);
    return () => observer.disconnect();
  }, []);
}

function Gathering({ live, room: { code, members } }: { live: LiveRoom; room: Room }) {
  const list = useRef<HTMLUListElement>(null);
  useFittedText(list);
  return (
    <div class="gathering">
      <div class="column">
        {code && <QrCode path={joinLink(code)} />}
        <LocalAddressNote />
      </div>
      <ul aria-label={t("room.whoIsHere")} ref={list}>
        {members.length === 0 && <li>{t("room.namesAppear")}</li>}
        {members.map(({ id }) => (
          <li key={id}>{live.names.value.get(id)}</li>
        ))}
      </ul>
    </div>
  );
}

function Tables({ live }: { live: LiveRoom }) {
  const tables = live.tables.value;
  const tiles = tables.length + 1;
  const hasBoards = tables.length <= MOST_BOARDS;
  const rows = tiles <= 4 ? 1 : Math.round(Math.sqrt(tiles / (hasBoards ? 2.2 : 1)));
  return (
    <ol
      class="tables"
      data-boards={hasBoards}
      style={{ "--rows": rows, "--columns": Math.ceil(tiles / rows) }}
    >
      {tables.map((game) => (
        <WallTable key={game.id} live={live} game={game} hasBoard={hasBoards} />
      ))}
      <Leaders live={live} most={hasBoards ? MOST_LEADERS : MOST_LEADERS / 2} />
    </ol>
  );
}

/** One request for each board, however many tables play on it. One that fails is made again. */
const variants = new Map<string, Promise<Variant>>();

function sharedVariant(id: string): Promise<Variant> {
  const asked = variants.get(id) ?? getVariant(id);
  variants.set(id, asked);
  asked.catch(() => variants.delete(id));
  return asked;
}

function WallTable({ live, game, hasBoard }: { live: LiveRoom; game: Game; hasBoard: boolean }) {
  const { players, currentSeat, deadline } = game;
  const variant = useAnswer(game.variant, () => sharedVariant(game.variant)).answer;
  const tile = useRef<HTMLLIElement>(null);
  useFittedText(tile);
  const positions = players.map(({ position }) => position);
  return (
    <li class="panel" ref={tile}>
      <h2>
        {tableName(game)}{" "}
        {deadline ? <Countdown deadline={deadline} /> : <span>{endInWords(game)}</span>}
      </h2>
      {hasBoard && variant && (
        <Board board={variant.board} title={tableName(game)} positions={positions} />
      )}
      <ul class="seats">
        {players.map((player) => (
          <li key={player.seat} aria-current={player.seat === currentSeat}>
            <PawnIcon seat={player.seat} />
            <span>
              {playerName(live, player)}{" "}
              {player.type === "computer" && <small>{t("room.computer")}</small>}
            </span>
            <b>{player.place ? ordinal(player.place) : player.position}</b>
          </li>
        ))}
      </ul>
      <RollForThem live={live} game={game} />
    </li>
  );
}

function Leaders({ live, most }: { live: LiveRoom; most: number }) {
  const tile = useRef<HTMLLIElement>(null);
  useFittedText(tile);
  const winners = live.standings.value.filter(({ wins }) => wins > 0);
  const unlisted = winners.length - most;
  return (
    <li class="panel leaders" ref={tile}>
      <h2>
        {t("room.standings")} <span>{t("room.wins")}</span>
      </h2>
      <ul id="standings" class="seats">
        {winners.length === 0 && <li>{t("room.noWins")}</li>}
        {winners.slice(0, most).map(({ id, wins }) => (
          <li key={id}>
            <span>{live.names.value.get(id)}</span> <b>{wins}</b>
          </li>
        ))}
        {unlisted > 0 && <li>{t("room.moreWinners", { count: unlisted })}</li>}
      </ul>
    </li>
  );
}
