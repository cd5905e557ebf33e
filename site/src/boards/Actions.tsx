import { useState } from "preact/hooks";
import { useTrouble } from "../api/trouble.ts";
import type { Variant } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { Alert } from "../components/fields.tsx";
import { CopyField, LocalAddressNote, ShareLink } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { openRoom, roomLink } from "../room/passes.ts";
import { boardLink, forAnyone, pageFor } from "../views/links.ts";

/** The browser writes it, so that a name is escaped as an attribute needs. */
function frameFor({ id, name }: Variant): string {
  const frame = document.createElement("iframe");
  const address = forAnyone(pageFor("embed", id, { lang: t.language }));
  frame.setAttribute("src", location.origin + address);
  frame.setAttribute("title", name);
  frame.setAttribute("style", "width: 100%; max-width: 900px; height: 640px; border: 0");
  frame.setAttribute("loading", "lazy");
  return frame.outerHTML;
}

export function Actions({ variant }: { variant: Variant }) {
  const { id } = variant;
  const trouble = useTrouble();
  const [shown, setShown] = useState<"share" | "embed">();
  const gather = () =>
    trouble.attempt(async () => location.assign(roomLink("room", await openRoom(id))));
  return (
    <div class="controls column not-content no-print" data-pagefind-ignore>
      <div class="row">
        <a class="button primary" href={pageFor("play", id)}>
          {t("boards.play")}
        </a>
        <Button onClick={gather}>{t("boards.withFriends")}</Button>
        <Button onClick={() => print()}>{t("boards.print")}</Button>
        <a class="button" href={pageFor("designer", id)}>
          {t("boards.change")}
        </a>
        <a class="button" href={pageFor("odds", id)}>
          {t("boards.odds")}
        </a>
        {(["share", "embed"] as const).map((what) => (
          <Button
            key={what}
            aria-expanded={shown === what}
            onClick={() => setShown(shown === what ? undefined : what)}
          >
            {t(`boards.${what}`)}
          </Button>
        ))}
      </div>
      {shown === "share" && <ShareLink label={t("boards.link")} path={boardLink(id)} />}
      {shown === "embed" && <CopyField label={t("boards.snippet")} text={frameFor(variant)} />}
      {shown && <LocalAddressNote />}
      <Alert message={trouble.message.value} />
    </div>
  );
}
