import { useRef, useState } from "preact/hooks";

/** `path` is within this site. */
export function ShareLink({ label, path }: { label: string; path: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ path: "", words: "" });
  const url = location.origin + path;

  async function copy() {
    field.current?.select();
    // A classroom's server is often plain HTTP, where browsers offer only the older command.
    const isCopied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(url))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    setOutcome({ path, words: isCopied ? "Copied" : "Copy by hand" });
  }

  return (
    <div class="share-link">
      <label>
        {label}
        <input readOnly value={url} ref={field} />
      </label>
      <button type="button" aria-live="polite" onClick={copy}>
        {outcome.path === path ? outcome.words : "Copy"}
      </button>
    </div>
  );
}

export function LocalAddressNote() {
  const { hostname } = location;
  if (!/^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname)) return null;
  return (
    <p class="notice">
      Other devices cannot reach {hostname}. Start the server with <code>HOST=0.0.0.0</code>, open
      the network address that it prints, and share from there.
    </p>
  );
}
