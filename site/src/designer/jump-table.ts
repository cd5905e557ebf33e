import type { Fault, Span } from "../api/types.ts";
import { element, input, onButton, region } from "../dom.ts";
import { html } from "../views/markup.ts";
import { type Draft, isLadder, MAX_SIZE, rowAt } from "./draft.ts";

const field = (row: number, end: keyof Span) =>
  html`<td><input type="number" min="0" max="${MAX_SIZE}" name="${end}" data-row="${row}" aria-label="Jump ${row + 1}, ${end}"></td>`;

const rowMarkup = (row: number) => html`<tr>
  <th scope="row"></th>${field(row, "from")}${field(row, "to")}
  <td><button type="button" data-remove="${row}" aria-label="Remove jump ${row + 1}">✕</button></td>
</tr>`;

/** The jumps as rows of fields. Rows are kept and refilled, so that an edit never loses the focus. */
export function createJumpTable(change: (edit: (jumps: Span[]) => Span[]) => void) {
  const body = element("#jumps", HTMLTableSectionElement);
  const fieldsOf = (row: Element) => [...row.querySelectorAll("input")];

  body.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    const edited = { [target.name]: target.valueAsNumber };
    // A field left empty goes back to what it held.
    const row = Number.isNaN(target.valueAsNumber) ? -1 : Number(target.dataset.row);
    change((jumps) => jumps.map((jump, index) => (index === row ? { ...jump, ...edited } : jump)));
  });
  onButton(body, "remove", (row) => {
    change((jumps) => jumps.toSpliced(row, 1));
    if (!body.rows[row]) input("new-from").focus();
  });
  element("#new-jump", HTMLFormElement).addEventListener("submit", (event) => {
    event.preventDefault();
    const [from, to] = [input("new-from"), input("new-to")];
    change((jumps) => [...jumps, { from: from.valueAsNumber, to: to.valueAsNumber }]);
    from.value = "";
    to.value = "";
    from.focus();
  });

  return {
    show({ jumps }: Draft): void {
      while (body.rows.length > jumps.length) body.deleteRow(-1);
      while (body.rows.length < jumps.length)
        body.insertAdjacentHTML("beforeend", String(rowMarkup(body.rows.length)));
      for (const [index, jump] of jumps.entries()) {
        const row = body.rows[index];
        if (!row) continue;
        element("th", HTMLElement, row).textContent = isLadder(jump) ? "Ladder" : "Snake";
        for (const end of fieldsOf(row))
          end.valueAsNumber = end.name === "to" ? jump.to : jump.from;
      }
      region("jump-table").hidden = jumps.length === 0;
    },
    showFaults(draft: Draft, faults: Fault[]): void {
      const rows = new Set(faults.map(({ pointer }) => rowAt(draft, pointer)));
      for (const [index, row] of [...body.rows].entries())
        for (const end of fieldsOf(row)) end.ariaInvalid = String(rows.has(index));
    },
  };
}
