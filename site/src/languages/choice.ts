import { DEFAULT_LANGUAGE, type Language, languageOf } from "../../../api/languages/languages.ts";

import { remembered } from "../storage.ts";

const chosen = remembered<string>("snakes-and-ladders.language", ["localStorage"]);

const pickers = [...document.querySelectorAll<HTMLSelectElement>(".language-picker select")];
const current = languageOf(document.documentElement.lang);
const optionFor = (language: Language) =>
  document.querySelector<HTMLElement>(`.language-picker [value=${language}]`)?.dataset ?? {};

/** A game is kept by the tab and by the server, so it goes on in the other language. */
function switchTo(language: Language): void {
  document.documentElement.dataset.leaving = "true";
  location.replace(`${optionFor(language).address}${location.search}${location.hash}`);
}

function choose(language: Language): void {
  chosen.write(language);
  if (language !== current) switchTo(language);
}

function offer(language: Language): void {
  const bar = Object.assign(document.createElement("aside"), {
    id: "language-offer",
    className: "controls",
    lang: language,
  });
  const button = (textContent = "", choice: Language, className = "") =>
    Object.assign(document.createElement("button"), {
      textContent,
      className,
      onclick() {
        bar.remove();
        choose(choice);
      },
    });
  const { offer: yes, decline: no } = optionFor(language);
  bar.append(button(yes, language, "primary"), button(no, DEFAULT_LANGUAGE));
  document.body.append(bar);
}

for (const picker of pickers)
  picker.addEventListener("change", () => choose(languageOf(picker.value) ?? DEFAULT_LANGUAGE));

// An address that names a language is taken at its word. One that names none opens in the visitor's.
if (current === DEFAULT_LANGUAGE && document.querySelector("[data-has-twins]")) {
  const choice = languageOf(chosen.read());
  const wanted = choice ?? navigator.languages.map((tag) => languageOf(tag)).find(Boolean);
  const isInvitation =
    document.documentElement.classList.contains("screen") && location.hash + location.search !== "";
  if (wanted && wanted !== current) (choice || isInvitation ? switchTo : offer)(wanted);
}
