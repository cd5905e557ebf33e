import { html, type Markup } from "./views/markup.ts";

export function element<T extends Element>(
  selector: string,
  type: new () => T,
  within: ParentNode = document,
): T {
  const found = within.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} at ${selector}.`);
}

export const region = (id: string) => element(`#${id}`, HTMLElement);
export const button = (id: string) => element(`#${id}`, HTMLButtonElement);
export const input = (id: string) => element(`#${id}`, HTMLInputElement);
export const select = (id: string) => element(`#${id}`, HTMLSelectElement);

const rendered = new WeakMap<Element, string>();

/** Leaves a region alone if it would not change, so that focus stays and nothing is announced twice. */
export function render(target: Element, markup: Markup | string): void {
  const text = String(html`${markup}`);
  if (rendered.get(target) !== text) target.innerHTML = text;
  rendered.set(target, text);
}

/** Listens for clicks on the buttons within a region that carry `data-{name}`, now or later. */
export function onButton(within: HTMLElement, name: string, act: (value: number) => void): void {
  within.addEventListener("click", ({ target }) => {
    const pressed = target instanceof Element && target.closest(`button[data-${name}]`);
    if (pressed) act(Number(pressed.getAttribute(`data-${name}`)));
  });
}

/** Shows a variant in a menu of the built-in ones, adding it if it is not among them. */
export function showVariant(menu: HTMLSelectElement, { id, name }: { id: string; name: string }) {
  if (![...menu.options].some(({ value }) => value === id)) menu.add(new Option(name, id));
  menu.value = id;
}

/** Brings something into view, with as little scrolling as will do. */
export const reveal = (target: Element) => target.scrollIntoView({ block: "nearest" });
