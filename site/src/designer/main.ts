import { completeRules, rulesInWords } from "../../../api/engine/rules.ts";
import { answerOf, api, asApiError, getVariant } from "../api/client.ts";
import type { ExactOdds, Fault } from "../api/types.ts";
import { button, input, region, render, select } from "../dom.ts";
import { enableCopying, shareLink } from "../share-link.ts";
import { sleep } from "../sleep.ts";
import { lengthChart } from "../views/chart.ts";
import { headlines } from "../views/headlines.ts";
import { askedVariant, pageAt, pageFor } from "../views/links.ts";
import { html, list } from "../views/markup.ts";
import { boardPicture } from "../views/pictures.ts";
import { boardFields, type Draft, draftOf, drawableBoard, misfitsOf, requestOf } from "./draft.ts";
import { createGrid } from "./grid.ts";
import { createHistory } from "./history.ts";
import { enableImport } from "./import.ts";
import { createJumpTable } from "./jump-table.ts";
import { faultsOf } from "./refusals.ts";
import { readSettings, showSettingFaults, showSettings } from "./settings.ts";

/** A run of quick edits asks for the odds once. */
const SETTLE_MS = 120;
/** The rest are marked where they are, and are spelt out as these are put right. */
const MOST_FAULTS = 2;

const drafts = createHistory();
const firstDraft: Draft = JSON.parse(region("designer").dataset.draft ?? "");
const current = () => drafts.latest() ?? firstDraft;

const grid = createGrid({
  add: (jump) => edit({ jumps: [...current().jumps, jump] }),
  removeFrom: (square) => edit({ jumps: current().jumps.filter(({ from }) => from !== square) }),
});
const jumpTable = createJumpTable((change) => edit({ jumps: change(current().jumps) }));

function edit(changes: Partial<Draft>): void {
  drafts.push({ ...current(), ...changes });
  show();
}

function show(): void {
  const draft = current();
  const board = drawableBoard(draft);
  // The address names a saved board only for as long as that is the one shown.
  history.replaceState(null, "", pageAt("designer/"));
  render(region("saved"), "");
  render(region("picture"), boardPicture({ board, title: draft.name || "Your board" }));
  render(region("printed-name"), draft.name);
  render(region("printed-rules"), list(rulesInWords({ rules: completeRules(draft.rules), board })));
  grid.show(board, draft.jumps);
  jumpTable.show(draft);
  showSettings(draft);
  button("undo").ariaDisabled = String(!drafts.canUndo());
  solve(draft);
}

async function solve(draft: Draft): Promise<void> {
  region("odds").ariaBusy = "true";
  await sleep(SETTLE_MS);
  if (draft !== current()) return;
  const result = await answerOf(api.POST("/v1/odds", { body: requestOf(draft) })).catch(asApiError);
  if (draft !== current()) return;
  const failed = result instanceof Error;
  showFaults(failed ? faultsOf(result, draft) : []);
  render(region("odds"), failed ? html`<p class="quiet">No odds for now.</p>` : oddsView(result));
  region("odds").ariaBusy = "false";
}

const oddsView = (odds: ExactOdds) => html`${headlines(odds)}${lengthChart(odds.solo)}`;

function showFaults(faults: Fault[]): void {
  const details = faults.slice(0, MOST_FAULTS).map(({ detail }) => detail);
  render(region("trouble"), faults.length > 0 ? list(details) : "");
  button("trim").hidden = misfitsOf(current()).length === 0;
  grid.showFaults(faults);
  jumpTable.showFaults(current(), faults);
  showSettingFaults(faults);
}

async function save(): Promise<string | undefined> {
  const draft = current();
  const body = requestOf(draft);
  const result = await answerOf(api.POST("/v1/variants", { body })).catch(asApiError);
  if (draft !== current()) return undefined;
  if (result instanceof Error) {
    const [fault] = faultsOf(result, draft);
    render(region("saved"), html`<p class="trouble">Not saved. ${fault?.detail}</p>`);
    return undefined;
  }
  const address = pageFor("designer", result.id);
  history.replaceState(null, "", address);
  render(
    region("saved"),
    html`${shareLink("Saved. Anyone with this link can open it", location.origin + address)}
      <a href="${pageFor("odds", result.id)}">Explore its odds</a>`,
  );
  return result.id;
}

async function open(variantId: string): Promise<void> {
  const result = await getVariant(variantId).catch(asApiError);
  const failed = result instanceof Error;
  edit(failed ? {} : draftOf(result));
  if (failed) render(region("saved"), html`<p class="trouble">${result.aboutBoard}</p>`);
  else history.replaceState(null, "", pageFor("designer", variantId));
}

function undo(): void {
  drafts.undo();
  show();
}

region("settings").addEventListener("change", () => {
  if (input("entry").reportValidity()) edit(readSettings(current()));
});
button("undo").addEventListener("click", undo);
addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, target }) => {
  const isTyping = target instanceof Element && target.matches("input, textarea");
  if (key === "z" && (ctrlKey || metaKey) && !shiftKey && !isTyping) undo();
});
button("trim").addEventListener("click", () => {
  const misfits = misfitsOf(current());
  edit({ jumps: current().jumps.filter((jump) => !misfits.includes(jump)) });
});
button("clear").addEventListener("click", () => edit({ jumps: [] }));
button("load").addEventListener("click", () => open(select("variant").value));
button("save").addEventListener("click", save);
button("play").addEventListener("click", async () => {
  const id = await save();
  if (id) location.assign(pageFor("play", id));
});
button("print").addEventListener("click", () => print());
enableImport(
  () => drawableBoard(current()).size,
  (board) => edit(boardFields(board)),
);
enableCopying(region("saved"));

const asked = askedVariant();
if (asked) open(asked);
else edit({});
