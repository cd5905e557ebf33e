import { colorIn } from "../../../api/languages/narration.ts";
import type { Trouble } from "../api/trouble.ts";
import { PawnIcon } from "../components/Board.tsx";
import { Button } from "../components/Button.tsx";
import { LocalAddressNote, ShareLink } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { forAnyone } from "../views/links.ts";
import type { LiveGame } from "./live-game.ts";
import { inviteLink, watchLink } from "./session.ts";

/** Links to a game's seats, and to watch it. */
export function Invitations({ live, trouble }: { live: LiveGame; trouble: Trouble }) {
  const { id, status, players } = live.game.value;
  const { isHost, seats, invitations } = live.session.value;
  const open = players.filter(({ seat }) => isHost && status === "active" && !seats.includes(seat));
  return (
    <>
      <LocalAddressNote />
      {open.map(({ seat, type }) => {
        const color = colorIn(t, seat);
        const token = type === "human" && invitations[seat];
        return (
          <div key={seat} class="column">
            <Button
              onClick={() =>
                trouble.attempt(() => (token ? live.handToComputer(seat) : live.invite(seat)))
              }
            >
              <PawnIcon seat={seat} />{" "}
              {token ? t("play.share.toComputer", { color }) : t("play.share.invite", { color })}
            </Button>
            {token && (
              <ShareLink
                label={t("play.share.seatLink", { color })}
                path={forAnyone(inviteLink(id, seat, token))}
              />
            )}
          </div>
        );
      })}
      <ShareLink label={t("play.share.watchLink")} path={forAnyone(watchLink(id))} />
    </>
  );
}
