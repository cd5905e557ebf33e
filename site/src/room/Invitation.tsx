import { encode } from "uqr";
import type { Room } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { LocalAddressNote, ShareLink } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { forAnyone, pageAt } from "../views/links.ts";
import { rich } from "../views/rich.tsx";
import { joinLink, spaced } from "./joining.ts";
import type { LiveRoom } from "./live-room.ts";

export const joinAddress = () => location.host + forAnyone(pageAt("join"));

export function QrCode({ path }: { path: string }) {
  const { data, size } = encode(location.origin + forAnyone(path), { border: 4, ecc: "M" });
  const dots = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={t("room.qrCode")}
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
      <h2>{code ? t("room.invite") : t("room.closed")}</h2>
      {code ? (
        <>
          <p>{rich("room.scanOrType", { address: joinAddress() })}</p>
          <p id="code" class="code">
            {spaced(code)}
          </p>
          <QrCode path={joinLink(code)} />
          <ShareLink label={t("room.joinLink")} path={joinLink(code)} />
          <LocalAddressNote />
        </>
      ) : (
        <p>{t("room.nobodyCanJoin")}</p>
      )}
      {live.pass.value.host && (
        <div class="row">
          <Button class="grow" onClick={() => setOpen(true)}>
            {code ? t("room.changeCode") : t("room.reopen")}
          </Button>
          {code && (
            <Button class="grow" onClick={() => setOpen(false)}>
              {t("room.closeRoom")}
            </Button>
          )}
        </div>
      )}
    </section>
  );
}
