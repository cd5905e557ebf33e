import { keepPass, type Pass, roomLink, tokenOf } from "./passes.ts";

const dayOf = (time: string) =>
  new Date(time).toLocaleString("en-GB", {
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "numeric",
  });

/** Rooms that this browser can go back to. */
export function SavedRooms({ passes }: { passes: Pass[] }) {
  return (
    <ul class="entries">
      {passes.map((pass) => (
        <li key={tokenOf(pass)}>
          <span>
            <b>{pass.name}</b>{" "}
            <span class="quiet">
              {pass.createdAt ? `Opened ${dayOf(pass.createdAt)}` : "A room"}
            </span>
          </span>
          <a
            class="button primary"
            href={roomLink("room", pass.roomId)}
            onClick={() => keepPass(pass)}
          >
            <span>
              Carry on as <bdi>{pass.host ? "host" : pass.member?.name}</bdi>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
