import { useRef, useState } from "preact/hooks";
import { t } from "../language.ts";
import { forAnyone } from "../views/links.ts";

/** `path` is within this site. The link opens in the language of whoever is given it. */
export function ShareLink(props: {
  label: string;
  path: string;
  /** It is blurred until it has the focus, since the screen may be on a projector. */
  isSecret?: boolean;
}) {
  const { label, path, isSecret } = props;
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ path: "", words: "" });
  const url = location.origin + forAnyone(path);

  async function copy() {
    field.current?.select();
    // A classroom's server is often plain HTTP, where browsers offer only the older command.
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(url))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    setOutcome({ path, words: isCopied ? t("common.copied") : t("common.copyByHand") });
  }

  return (
    <div class="share-link">
      <label>
        {label}
        <input class={isSecret ? "secret" : undefined} readOnly value={url} ref={field} />
      </label>
      <button type="button" aria-live="polite" onClick={copy}>
        {outcome.path === path ? outcome.words : t("common.copy")}
      </button>
    </div>
  );
}

export function LocalAddressNote() {
  const { hostname } = location;
  if (!/^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname)) return null;
  return (
    <p class="notice">
      {t.rich("common.localAddress", { hostname, code: (inner) => <code>{inner}</code> })}
    </p>
  );
}
