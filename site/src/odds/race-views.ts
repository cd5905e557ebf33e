import type { Solo } from "../api/types.ts";
import { lengthChart } from "../views/chart.ts";
import { counted, decimal, percent } from "../views/format.ts";
import { headlines } from "../views/headlines.ts";
import { html, table } from "../views/markup.ts";
import { pawnIcon } from "../views/pictures.ts";
import type { Race, Report } from "./report.ts";

const NO_FIGURE = "–";

const SOLO_FIGURES: Record<string, (solo: Solo) => string> = {
  "Turns, on average": ({ turns }) => decimal(turns.mean, 2),
  "Fewest turns": ({ turns }) => decimal(turns.min),
  "One in ten is home by": ({ turns }) => decimal(turns.p10),
  "Half are home by": ({ turns }) => decimal(turns.median),
  "Nine in ten are home by": ({ turns }) => decimal(turns.p90),
  "Snakes met": ({ meanSnakes }) => decimal(meanSnakes, 2),
  "Ladders climbed": ({ meanLadders }) => decimal(meanLadders, 2),
  "Runs with no snake": ({ snakeFree }) => percent(snakeFree, 2),
};

export const summary = ({ variant, chosen }: Report) =>
  html`<p><strong>${variant.name}</strong> with ${chosen.exact.players} players:</p>
    ${headlines(chosen.exact)}`;

export function length({ chosen: { exact, simulated } }: Report) {
  const rows = Object.entries(SOLO_FIGURES).map(([name, figureOf]) => [
    name,
    figureOf(exact.solo),
    simulated ? figureOf(simulated.solo) : NO_FIGURE,
  ]);
  const source = simulated
    ? `Simulated: ${counted(simulated.games, "game")}, seed ${simulated.seed}.`
    : "The server could not run a simulation just now.";
  return html`<div class="side-by-side">
    ${lengthChart(exact.solo, simulated?.solo)}
    <div>${table("One pawn's run", ["One pawn, alone", "Exact", "Simulated"], rows)}
      <p class="quiet">${source}</p></div>
  </div>`;
}

export const seats = ({ races }: Report) =>
  html`<div class="side-by-side" style="--least:16rem">${races.map(seatTable)}</div>`;

function seatTable({ exact, simulated }: Race) {
  const rows = exact.race.winProbability.map((chance, seat) => [
    seatName(seat),
    percent(chance, 2),
    simulated ? percent(simulated.race.winProbability[seat] ?? 0, 2) : NO_FIGURE,
  ]);
  const players = `${exact.players} players`;
  return table(`Chances with ${players}`, [players, "Exact", "Simulated"], rows);
}

const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];
const seatName = (seat: number) => html`${pawnIcon(seat)} ${PLACES[seat]}`;

export function realGames({ played, chosen: { exact }, variant }: Report) {
  if (played.finished === 0)
    return html`<p>No game of ${variant.name} has been finished on this server yet.</p>`;
  const throws = played.faces.reduce((sum, count) => sum + count, 0);
  const { weights } = variant.rules;
  const faces = played.faces.map((count, index) => [
    index + 1,
    percent(
      (weights[index] ?? 1) /
        (weights.reduce((sum, weight) => sum + weight, 0) || played.faces.length),
    ),
    `${percent(count / throws)} (${decimal(count)})`,
  ]);
  const real = played.byPlayers.find(({ players }) => players === exact.players);
  const results = real && [
    ...real.wins.map((wins, seat) => [
      html`${seatName(seat)} wins`,
      percent(exact.race.winProbability[seat] ?? 0),
      `${percent(wins / real.finished)} (${decimal(wins)})`,
    ]),
    ["Rounds", decimal(exact.race.meanRounds, 1), decimal(real.meanRounds, 1)],
  ];
  return html`<p>${counted(played.finished, "game")} finished here with fair dice,
      ${real ? decimal(real.finished) : "none"} of them with ${exact.players} players.
      A few games can stray far from the theory; thousands will not.</p>
    <div class="side-by-side">
      ${table("Faces thrown", ["Face", "Theory", "Real"], faces)}
      ${results && table("Results", [`${exact.players} players`, "Theory", "Real"], results)}
    </div>`;
}
