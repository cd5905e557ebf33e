import { useState } from "preact/hooks";
import type { Member, Room } from "../api/types.ts";
import type { Dealing } from "./dealing.ts";
import type { LiveRoom } from "./live-room.ts";
import { MemberDialog } from "./MemberDialog.tsx";

export const byWins = (members: Member[]) => [...members].sort((a, b) => b.wins - a.wins);

/** For the host, it is also where people are chosen for a deal, and helped. */
export function Standings(props: { live: LiveRoom; room: Room; dealing: Dealing }) {
  const { live, room, dealing } = props;
  const { members } = room;
  const [helpedId, setHelpedId] = useState<string>();
  const helped = members.find(({ id }) => id === helpedId);
  const isHost = live.pass.value.host !== undefined;
  const hasResults = members.some(({ played }) => played > 0);
  const chosen = new Set(dealing.chosen.value);
  const groups = { Everyone: dealing.free.value, Newcomers: dealing.newcomers.value, Nobody: [] };

  function row(member: Member) {
    const name = live.names.value.get(member.id);
    const isPlaying = live.playing.value.has(member.id);
    const notes = [member === live.me.value && "you", isPlaying && "playing"].filter(Boolean);
    return (
      <tr key={member.id}>
        <th scope="row">
          {isHost && (
            <input
              type="checkbox"
              aria-label={`Deal ${name} in`}
              disabled={isPlaying}
              checked={chosen.has(member)}
              onChange={({ currentTarget }) => dealing.tick(member, currentTarget.checked)}
            />
          )}
          <bdi>{name}</bdi> <small>{notes.join(", ")}</small>
        </th>
        <td>{member.played}</td>
        <td>{member.wins}</td>
        {isHost && (
          <td>
            <button
              type="button"
              aria-label={`Manage ${name}`}
              onClick={() => setHelpedId(member.id)}
            >
              Manage
            </button>
          </td>
        )}
      </tr>
    );
  }

  return (
    <section class="panel">
      <h2>
        {hasResults ? "Standings" : "Who is here"}{" "}
        <span class="quiet" aria-live="polite">
          {members.length} in the room
        </span>
      </h2>
      {members.length === 0 ? (
        <p class="quiet">Names appear here as people join.</p>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
        <section class="members" tabIndex={0} aria-label="Members">
          <table class="scores" id="standings">
            <thead>
              <tr>
                <th scope="col">Name</th>
                <th scope="col">Played</th>
                <th scope="col">Wins</th>
                {isHost && <td />}
              </tr>
            </thead>
            <tbody>{byWins(members).map(row)}</tbody>
          </table>
        </section>
      )}
      {isHost && dealing.free.value.length > 1 && (
        <div class="row compact">
          <span class="quiet">Tick for the next game:</span>
          {Object.entries(groups).map(([label, group]) => (
            <button key={label} type="button" onClick={() => dealing.choose(group)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {helped && (
        <MemberDialog live={live} member={helped} onClose={() => setHelpedId(undefined)} />
      )}
    </section>
  );
}
