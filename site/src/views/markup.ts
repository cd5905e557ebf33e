import { html, raw } from "hono/html";

// Templates escape every value, and run alike in the build and in the browser.
export { html, raw };

export type Markup = ReturnType<typeof html>;
export type Cell = Markup | string | number;

/** The first cell of each row heads it. It scrolls sideways, by keyboard too, if it must. */
export function table(label: string, heads: Cell[], rows: Cell[][]): Markup {
  return html`<div class="figures" role="group" aria-label="${label}" tabindex="0"><table>
    <thead><tr>${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
    <tbody>${rows.map(
      ([first, ...rest]) =>
        html`<tr><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`,
    )}</tbody>
  </table></div>`;
}

export function tiles(figures: [value: string, meaning: string][]): Markup {
  return html`<ul class="tiles not-content">${figures.map(
    ([value, meaning]) => html`<li><strong>${value}</strong> ${meaning}</li>`,
  )}</ul>`;
}

export const list = (items: Cell[]) =>
  html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
