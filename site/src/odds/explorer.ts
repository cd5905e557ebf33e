import { asApiError } from "../api/client.ts";
import { button, element, region, render, select, showVariant } from "../dom.ts";
import { counted, decimal } from "../views/format.ts";
import { askedVariant } from "../views/links.ts";
import { heatMap, weightiestJumps } from "./board-views.ts";
import { length, realGames, seats, summary } from "./race-views.ts";
import { fetchReport, type Report } from "./report.ts";
import { simulate } from "./simulate.ts";

const SECTIONS = { summary, length, seats, heatMap, weightiestJumps, realGames };

const variantMenu = select("variant");
const playersMenu = select("players");
const progressBar = element("progress", HTMLProgressElement);
const runButton = button("simulate");

let report: Report | undefined;
let latestRefresh = 0;
let simulation: AbortController | undefined;

function show(next: Report): void {
  report = next;
  for (const [id, view] of Object.entries(SECTIONS)) render(region(id), view(next));
}

async function refresh(): Promise<void> {
  const refreshing = ++latestRefresh;
  simulation?.abort();
  render(region("simulation-news"), "");
  region("report").ariaBusy = "true";
  const variantId = askedVariant() ?? variantMenu.value;
  const result = await fetchReport(variantId, Number(playersMenu.value)).catch(asApiError);
  if (refreshing !== latestRefresh) return;
  region("report").ariaBusy = "false";
  const failed = result instanceof Error;
  button("retry").hidden = !failed;
  runButton.disabled = failed;
  render(
    region("trouble"),
    failed ? `${result.aboutBoard} The figures below are the last ones that this page had.` : "",
  );
  if (failed) return;
  showVariant(variantMenu, result.variant);
  show(result);
}

async function runSimulation({ variant, chosen }: Report, signal: AbortSignal): Promise<string> {
  const query = { games: Number(select("games").value), players: chosen.exact.players };
  const result = await simulate(variant.id, query, signal, ({ done, games, meanTurns }) => {
    progressBar.value = done / games;
    render(region("so-far"), `${counted(done, "game")} so far: ${decimal(meanTurns, 3)} turns`);
  }).catch(asApiError);
  if (signal.aborted) return "Stopped.";
  if (result instanceof Error) return result.message;
  chosen.simulated = result;
  return `Simulated ${counted(result.games, "game")}: ${decimal(result.solo.turns.mean, 3)} turns on average, give or take ${decimal(result.standardError.meanTurns, 3)}. The exact figure is ${decimal(chosen.exact.solo.turns.mean, 3)}.`;
}

runButton.addEventListener("click", async () => {
  if (simulation || !report) return simulation?.abort();
  simulation = new AbortController();
  runButton.textContent = "Stop";
  progressBar.value = 0;
  region("progress").hidden = false;
  render(region("so-far"), "");
  render(region("simulation-news"), "");
  render(region("simulation-news"), await runSimulation(report, simulation.signal));
  simulation = undefined;
  runButton.textContent = "Simulate";
  region("progress").hidden = true;
  show(report);
});

variantMenu.addEventListener("change", () => {
  history.replaceState(null, "", `?variant=${encodeURIComponent(variantMenu.value)}`);
  refresh();
});
playersMenu.addEventListener("change", refresh);
button("retry").addEventListener("click", refresh);
refresh();
