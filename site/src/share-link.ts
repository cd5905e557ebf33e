import { element } from "./dom.ts";
import { html } from "./views/markup.ts";

export const shareLink = (label: string, url: string) =>
  html`<div class="share-link">
    <label>${label}<input readonly value="${url}"></label>
    <button type="button" data-copy aria-live="polite">Copy</button>
  </div>`;

export function enableCopying(within: HTMLElement): void {
  within.addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches("[data-copy]")) return;
    const field = element("input", HTMLInputElement, target.parentElement ?? within);
    field.select();
    // A classroom's server is often plain HTTP, where browsers offer only the older command.
    const copied = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(field.value))
      .then(
        () => true,
        () => document.execCommand("copy"),
      );
    target.textContent = copied ? "Copied" : "Copy by hand";
  });
}
