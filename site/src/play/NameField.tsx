import { colorIn } from "../../../api/languages/narration.ts";
import { PawnIcon } from "../components/Board.tsx";
import { t } from "../language.ts";
import type { LiveGame } from "./live-game.ts";
import type { Lobby } from "./lobby.ts";
import { entrantOf } from "./roster.ts";

interface Props {
  lobby: Lobby;
  live: LiveGame;
  seat: number;
  isComputer?: boolean;
}

export function NameField({ lobby, live, seat, isComputer }: Props) {
  const place = entrantOf(live, seat);
  const color = colorIn(t, seat);
  return (
    <div class="name-field">
      <PawnIcon seat={seat} />
      <input
        aria-label={t("play.players.nameLabel", { color })}
        placeholder={isComputer ? color : t("play.players.namePlaceholder", { color })}
        maxLength={40}
        autocomplete="off"
        value={isComputer ? "" : lobby.roster.entrants.value[place]?.name}
        onInput={({ currentTarget }) => lobby.typeName(place, currentTarget.value)}
      />
    </div>
  );
}
