import { useState } from "preact/hooks";
import type { Member, Room } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { Heads } from "../components/Heads.tsx";
import { t } from "../language.ts";
import type { Dealing } from "./dealing.ts";
import type { LiveRoom } from "./live-room.ts";
import { MemberDialog } from "./MemberDialog.tsx";

function noteOn(isMe: boolean, isPlaying: boolean): string {
  if (isMe) return isPlaying ? t("room.noteYouPlaying") : t("room.noteYou");
  return isPlaying ? t("room.notePlaying") : "";
}

/** For the host, it is also where people are chosen for a deal, and helped. */
export function Standings(props: { live: LiveRoom; room: Room; dealing: Dealing }) {
  const { live, room, dealing } = props;
  const { members } = room;
  const [helpedId, setHelpedId] = useState<string>();
  const helped = members.find(({ id }) => id === helpedId);
  const isHost = live.pass.value.host !== undefined;
  const standings = live.standings.value;
  const hasResults = standings.some(({ played }) => played > 0);
  const sitOut = (group: Member[], sitsOut: boolean) =>
    live.trouble.attempt(() => dealing.sitOut(group, sitsOut));
  const tickAll = (isOn: boolean) =>
    sitOut(
      members.filter(({ sitsOut }) => sitsOut === isOn),
      !isOn,
    );

  function row(member: Member) {
    const name = live.names.value.get(member.id) ?? "";
    const isPlaying = live.playing.value.has(member.id);
    const note = noteOn(member.id === live.me.value?.id, isPlaying);
    return (
      <tr key={member.id}>
        <th scope="row">
          {isHost && (
            <input
              type="checkbox"
              aria-label={t("room.dealIn", { name })}
              checked={!member.sitsOut}
              onChange={({ currentTarget }) => sitOut([member], !currentTarget.checked)}
            />
          )}
          <bdi>{name}</bdi> <small>{note}</small>
        </th>
        <td>{member.played}</td>
        <td>{member.wins}</td>
        {isHost && (
          <td>
            <Button
              aria-label={t("room.manageMember", { name })}
              onClick={() => setHelpedId(member.id)}
            >
              {t("room.manage")}
            </Button>
          </td>
        )}
      </tr>
    );
  }

  return (
    <section class="panel">
      <h2>
        {hasResults ? t("room.standings") : t("room.whoIsHere")}{" "}
        <span class="quiet" aria-live="polite">
          {t("room.headcount", { count: members.length })}
        </span>
      </h2>
      {members.length === 0 ? (
        <p class="quiet">{t("room.namesAppear")}</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
        <section class="members" tabIndex={0} aria-label={t("room.members")}>
          <table class="scores" id="standings">
            <Heads of={[t("room.name"), t("room.played"), t("room.wins")]} hasButtons={isHost} />
            <tbody>{standings.map(row)}</tbody>
          </table>
        </section>
      )}
      {isHost && members.length > 1 && (
        <div class="row compact">
          <span class="quiet">{t("room.tickForNext")}</span>
          <Button onClick={() => tickAll(true)}>{t("room.everyone")}</Button>
          <Button onClick={() => tickAll(false)}>{t("room.nobody")}</Button>
        </div>
      )}
      {helped && (
        <MemberDialog live={live} member={helped} onClose={() => setHelpedId(undefined)} />
      )}
    </section>
  );
}
