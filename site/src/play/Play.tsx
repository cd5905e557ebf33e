import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { VariantName } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { ConfirmDialog, confirm } from "../components/Confirm.tsx";
import { Alert } from "../components/fields.tsx";
import { OnDemand } from "../components/OnDemand.tsx";
import { t } from "../language.ts";
import { lazy } from "../lazy.tsx";
import { keepPass, openRoom, roomLink } from "../room/passes.ts";
import { SavedRooms } from "../room/SavedRooms.tsx";
import { isAtTable, useSavedRooms } from "../room/saved-rooms.ts";
import { askedVariant, pageAt } from "../views/links.ts";
import { Lobby } from "./lobby.ts";
import { Players } from "./Players.tsx";
import { Deletion, NewGame, Unfinished } from "./Settings.tsx";
import { linkedQuiz, linkedSession, savedGames, tabSession, watchLink } from "./session.ts";
import { Table } from "./Table.tsx";

const Invitations = lazy(async () => (await import("./Invitations.tsx")).Invitations);

export function Play({ builtIn }: { builtIn: VariantName[] }) {
  const [lobby] = useState(() => new Lobby(builtIn[0]?.id ?? "", confirm));
  const table = lobby.table.value;
  const session = table?.live.session.value;
  const [hasArrived, setHasArrived] = useState(false);
  const [isChoosingRoom, setIsChoosingRoom] = useState(false);
  const { passes, checking } = useSavedRooms();
  const hosted = passes.filter(({ host }) => host);

  /** Someone whom a table is waiting for goes there, unless they asked for something else. */
  async function returnToTable(): Promise<boolean> {
    const own = tabSession();
    const isPlaying = savedGames().some(
      ({ session, moveCount }) => session.gameId === own?.gameId && moveCount > 0,
    );
    if (location.search || location.hash || isPlaying) return false;
    for (const saved of await checking) {
      if (!(await isAtTable(saved).catch(() => false))) continue;
      keepPass(saved.pass);
      location.replace(roomLink("room", saved.room.id));
      return true;
    }
    return false;
  }

  /** The address is kept until it has been opened, so that an outage or a 429 cannot lose an invitation. */
  async function arrive() {
    setHasArrived(false);
    if (await returnToTable()) return;
    const players = Number(new URLSearchParams(location.search).get("players"));
    const { hash } = location;
    await lobby.resume(linkedSession(hash), askedVariant(), players || undefined, linkedQuiz(hash));
    setHasArrived(!lobby.trouble.mayRetry.value);
  }
  useEffect(() => {
    addEventListener("hashchange", () => linkedSession(location.hash) && arrive());
    void arrive();
  }, []);
  // A token leaves the address bar, where it could be passed on by mistake.
  useLayoutEffect(() => {
    if (hasArrived)
      history.replaceState(
        null,
        "",
        session && !session.token ? watchLink(session.gameId) : pageAt("play/"),
      );
  }, [hasArrived, session]);

  const playWithFriends = () => (hosted.length > 0 ? setIsChoosingRoom(true) : openNewRoom());
  const openNewRoom = () =>
    lobby.trouble.attempt(async () => {
      if (table && (await lobby.mayGo()))
        location.assign(roomLink("room", await openRoom(table.live.variant.id, lobby.setup.quiz)));
    });

  if (!table || !session) {
    const message = lobby.trouble.message.value;
    return (
      <div class="card column">
        <Alert message={message} />
        {!message && <p>{t("play.settingUp")}</p>}
        {message && (
          <Button class="primary" onClick={hasArrived ? () => lobby.newGame() : arrive}>
            {hasArrived ? t("play.newGame") : t("play.tryAgain")}
          </Button>
        )}
        <Unfinished lobby={lobby} rooms={passes} />
        <ConfirmDialog />
      </div>
    );
  }

  const { live } = table;
  const { rematchId, roomId, status } = live.game.value;
  const join = session.token ? t("play.rematch.join") : t("play.rematch.watch");
  const ending = (session.token || rematchId) && !roomId && (
    <Button class="primary" onClick={() => lobby.rematch()}>
      {rematchId ? join : t("play.rematch.start")}
    </Button>
  );
  return (
    <Table table={table} trouble={lobby.trouble} ending={ending}>
      <div class="row">
        <Button class="primary grow" onClick={playWithFriends}>
          {t("play.withFriends")}
        </Button>
        {status === "active" && live.mySeats.length > 0 && (
          <Button onClick={() => lobby.leave()}>{t("play.leave.button")}</Button>
        )}
      </div>
      {isChoosingRoom && (
        <section class="panel column" id="hosted">
          <h2 role="alert">{t("play.alreadyHosting")}</h2>
          <SavedRooms passes={hosted} />
          <Button onClick={openNewRoom}>{t("play.openRoom")}</Button>
        </section>
      )}
      <Players lobby={lobby} live={live} />
      <Unfinished lobby={lobby} rooms={passes} />
      <NewGame lobby={lobby} live={live} builtIn={builtIn} />
      <OnDemand class="panel" summary={t("play.share.heading")}>
        <Invitations live={live} trouble={lobby.trouble} />
      </OnDemand>
      <Deletion lobby={lobby} live={live} />
      <ConfirmDialog />
    </Table>
  );
}
