import { encode } from "uqr";
import type { Room } from "../api/types.ts";
import { LocalAddressNote, ShareLink } from "../components/ShareLink.tsx";
import { pageAt } from "../views/links.ts";
import { joinLink, spaced } from "./joining.ts";
import type { LiveRoom } from "./live-room.ts";

export const joinAddress = () => location.host + pageAt("join");

export function QrCode({ path }: { path: string }) {
  const { data, size } = encode(location.origin + path, { border: 4, ecc: "M" });
  const dots = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label="A QR code that opens the joining page"
      viewBox={`0 0 ${size} ${size}`}
      shape-rendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={dots.join("")} />
    </svg>
  );
}

export function Invitation({ live, room: { code } }: { live: LiveRoom; room: Room }) {
  const setOpen = (open: boolean) => live.trouble.attempt(() => live.change({ open }));
  return (
    <section class="panel invitation">
      <h2>{code ? "Invite people" : "The room is closed"}</h2>
      {code ? (
        <>
          <p>
            Scan this, or go to <b>{joinAddress()}</b> and type the code.
          </p>
          <p id="code" class="code">
            {spaced(code)}
          </p>
          <QrCode path={joinLink(code)} />
          <ShareLink label="Link to join" path={joinLink(code)} />
          <LocalAddressNote />
        </>
      ) : (
        <p>Nobody else can join.</p>
      )}
      {live.pass.value.host && (
        <div class="row">
          <button type="button" class="grow" onClick={() => setOpen(true)}>
            {code ? "Change the code" : "Open it, with a new code"}
          </button>
          {code && (
            <button type="button" class="grow" onClick={() => setOpen(false)}>
              Close the room
            </button>
          )}
        </div>
      )}
    </section>
  );
}
