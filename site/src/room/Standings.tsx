import type { Member, Room } from "../api/types.ts";
import { confirm } from "../components/Confirm.tsx";
import type { LiveRoom } from "./live-room.ts";

export function Standings({ live, room: { members } }: { live: LiveRoom; room: Room }) {
  const isHost = live.pass.value.host !== undefined;
  const hasResults = members.some(({ played }) => played > 0);
  const remove = async ({ id, name }: Member) => {
    if (await confirm({ question: `Remove ${name} from the room?`, yes: "Remove" }))
      await live.remove(id);
  };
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
            <tbody>
              {[...members]
                .sort((a, b) => b.wins - a.wins)
                .map((member) => (
                  <tr key={member.id}>
                    <th scope="row">
                      <bdi>{member.name}</bdi>{" "}
                      <small>
                        {[member === live.me.value && "you", live.isPlaying(member) && "playing"]
                          .filter(Boolean)
                          .join(", ")}
                      </small>
                    </th>
                    <td>{member.played}</td>
                    <td>{member.wins}</td>
                    {isHost && (
                      <td>
                        <button
                          type="button"
                          aria-label={`Remove ${member.name}`}
                          onClick={() => live.trouble.attempt(() => remove(member))}
                        >
                          Remove
                        </button>
                      </td>
                    )}
                  </tr>
                ))}
            </tbody>
          </table>
        </section>
      )}
    </section>
  );
}
