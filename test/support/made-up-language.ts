/*
 * A language of Greek letters, with 40% more of them than English has. It is put into the pages
 * that were built in Hindi, so any Latin letter that is left never went through a translation.
 */
import { CATALOGUES } from "../../api/languages/catalogues.ts";

const LONGER = 1.4;
const HINDI_WORD = /[\u0900-\u097f]+/g;
const MESSAGES = /(?<=id="messages">).*?(?=<\/script>)/s;

const stretched = (factor) => (word) => "α".repeat(Math.ceil(word.length * factor));

const lengthOf = (catalogue) => Object.values(catalogue).join("").length;
const HINDI_LONGER = (LONGER * lengthOf(CATALOGUES.en)) / lengthOf(CATALOGUES.hi);

function makeUp(elements) {
  for (const element of elements) {
    if (element.type === 0) element.value = element.value.replace(/[a-z]+/gi, stretched(LONGER));
    makeUp(element.children ?? []);
    for (const option of Object.values(element.options ?? {})) makeUp(option.value);
  }
}

/** A script's messages are made from the English page's, word for word. */
async function madeUpMessages(url) {
  const english = await (await fetch(url.replace("/hi/", "/"))).text();
  const messages = JSON.parse(MESSAGES.exec(english)?.[0] ?? "{}");
  Object.values(messages).forEach(makeUp);
  return JSON.stringify(messages);
}

export const inMadeUpLanguage = (page) =>
  page.route(/\/hi\/([\w-]+\/)*($|\?)/, async (route) => {
    const response = await route.fetch();
    const messages = await madeUpMessages(response.url());
    const body = (await response.text())
      .replace(HINDI_WORD, stretched(HINDI_LONGER))
      .replace(MESSAGES, () => messages);
    await route.fulfill({ response, body });
  });

/** Every word of a page, with its panels open, and whatever does not fit. */
export function readPage() {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const elements = [...document.querySelectorAll("title, meta[name=description], body *")].filter(
    (element) => !element.closest("script, style, noscript, code, .language-picker option"),
  );
  const words = elements.flatMap((element) => [
    ...["aria-label", "placeholder", "title", "alt", "content"].map(
      (name) => element.getAttribute(name) ?? "",
    ),
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")),
  ]);
  const isCut = (control) =>
    control.textContent && control.clientWidth > 1 && control.scrollWidth > control.clientWidth + 1;
  return {
    words: words.join("\n"),
    overflow: document.documentElement.scrollWidth - innerWidth,
    cut: [...document.querySelectorAll("button, a, summary, label, h1, h2, h3, p, li")]
      .filter(isCut)
      .map((control) => control.outerHTML.slice(0, 200)),
  };
}
