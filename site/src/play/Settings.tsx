import { useEffect, useState } from "preact/hooks";
import type { VariantName } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { BoardMenu, Switch } from "../components/fields.tsx";
import { t } from "../language.ts";
import { useLazy } from "../lazy.tsx";
import type { RoomPass } from "../room/passes.ts";
import { SavedRooms } from "../room/SavedRooms.tsx";
import { pageAt } from "../views/links.ts";
import type { LiveGame } from "./live-game.ts";
import type { Lobby } from "./lobby.ts";
import { keyOf, madeGames } from "./session.ts";
import { namesToShow } from "./words.ts";

export function Unfinished({ lobby, rooms }: { lobby: Lobby; rooms: RoomPass[] }) {
  const games = lobby.others.value;
  if (games.length + rooms.length === 0) return null;
  return (
    <details class="panel" open={games.length > 0}>
      <summary>{t("play.others.heading")}</summary>
      <ul class="entries">
        {games.map(({ session, board, names, moveCount }) => (
          <li key={keyOf(session)}>
            <span>
              <b>{board}</b>{" "}
              <span class="quiet">
                {t("play.others.summary", { names: t.allOf(namesToShow(names)), count: moveCount })}
              </span>
            </span>
            <Button onClick={() => lobby.switchTo(session)}>{t("play.others.carryOn")}</Button>
            <Button onClick={() => lobby.discard(session)}>{t("play.others.giveUp")}</Button>
          </li>
        ))}
      </ul>
      {rooms.length > 0 && <SavedRooms passes={rooms} />}
    </details>
  );
}

export function NewGame({
  lobby,
  live,
  builtIn,
}: {
  lobby: Lobby;
  live: LiveGame;
  builtIn: VariantName[];
}) {
  const { hasRealDice, finish, players, quiz } = lobby.setup;
  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => quiz && setIsOpen(true), [quiz?.id]);
  const QuizChoice = useLazy(() => import("../quiz/Planning.tsx"), isOpen)?.QuizChoice;
  return (
    <details
      class="panel"
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary>{t("play.setup.heading")}</summary>
      <BoardMenu
        builtIn={builtIn}
        chosen={live.variant}
        onChange={({ id }) => lobby.changeSetup({ variant: id })}
      />
      {QuizChoice && (
        <QuizChoice
          inUse={quiz && live.game.value.quiz}
          variantId={live.variant.id}
          players={players}
          people={live.game.value.players.filter(({ type }) => type === "human").length}
          finish={finish}
          onChange={(chosen) =>
            lobby.changeSetup({ quiz: chosen && { ...chosen, id: chosen.id ?? quiz?.id ?? "" } })
          }
        />
      )}
      <div>
        <Switch
          label={t("play.setup.realDice")}
          value={hasRealDice}
          onChange={(isOn) => lobby.changeSetup({ hasRealDice: isOn })}
        />
        <Switch
          label={t("play.setup.places")}
          value={finish === "all"}
          onChange={(isOn) => lobby.changeSetup({ finish: isOn ? "all" : "first" })}
        />
      </div>
      <Button onClick={() => lobby.newGame()}>{t("play.newGame")}</Button>
    </details>
  );
}

export function Deletion({ lobby, live }: { lobby: Lobby; live: LiveGame }) {
  const session = live.session.value;
  const made = madeGames.all();
  if (!session.isHost) return null;
  return (
    <details class="panel">
      <summary>{t("play.delete.heading")}</summary>
      <div class="row">
        <Button onClick={() => lobby.delete([session])}>{t("play.delete.this")}</Button>
        {made.length > 1 && (
          <Button onClick={() => lobby.delete(made)}>
            {t("play.delete.all", { count: made.length })}
          </Button>
        )}
      </div>
      <a href={pageAt("privacy/")}>{t("play.delete.whatIsStored")}</a>
    </details>
  );
}
