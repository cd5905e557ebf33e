import { useRef, useState } from "preact/hooks";
import { t } from "../language.ts";
import { forAnyone } from "../views/links.ts";
import { rich } from "../views/rich.tsx";
import { Button } from "./Button.tsx";

interface Field {
  label: string;
  /** It is blurred until it has the focus, since the screen may be on a projector. */
  isSecret?: boolean;
}

/** `path` is within this site. The link opens in the language of whoever is given it. */
export const ShareLink = ({ path, ...field }: Field & { path: string }) => (
  <CopyField {...field} text={location.origin + forAnyone(path)} />
);

export function CopyField({ label, text, isSecret }: Field & { text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ text: "", words: "" });

  async function copy() {
    field.current?.select();
    // A classroom's server is often plain HTTP, where browsers offer only the older command.
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    setOutcome({ text, words: isCopied ? t("common.copied") : t("common.copyByHand") });
  }

  return (
    <div class="share-link">
      <label>
        {label}
        <input class={isSecret ? "secret" : undefined} readOnly value={text} ref={field} />
      </label>
      <Button aria-live="polite" onClick={copy}>
        {outcome.text === text ? outcome.words : t("common.copy")}
      </Button>
    </div>
  );
}

export function LocalAddressNote() {
  const { hostname } = location;
  if (!/^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname)) return null;
  return <p class="notice">{rich("common.localAddress", { hostname })}</p>;
}
