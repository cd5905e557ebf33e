import { type Signal, signal } from "@preact/signals";
import { ApiError, answerOf, api, asApiError } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import type { PositionOdds, SimulationProgress } from "../api/types.ts";
import { counted, decimal, ranges } from "../views/format.ts";
import { fetchReport, type Report } from "./report.ts";
import { simulate } from "./simulate.ts";

const ODDS_TROUBLE = {
  "not-found": "That board is not on this server. Check the link.",
  "unplayable-variant": "This many players would keep sending each other back. Choose fewer.",
  "simulation-too-large": "That is more than this server will simulate. Choose fewer games.",
};

/** The figures on the odds page, and the questions that can be asked of them. */
export class Explorer {
  readonly report: Signal<Report>;
  readonly asked: Signal<{ variantId: string; players: number }>;
  readonly isLoading = signal(false);
  readonly trouble = signal("");
  readonly simulation = signal<{
    stop?: AbortController;
    progress?: SimulationProgress;
    news: string;
  }>({
    news: "",
  });
  readonly position = signal<{ squares?: number[]; odds?: PositionOdds; trouble?: string }>({});

  constructor(initial: Report) {
    this.report = signal(initial);
    this.asked = signal({ variantId: initial.variant.id, players: initial.chosen.exact.players });
  }

  async load(changes: Partial<Explorer["asked"]["value"]> = {}): Promise<void> {
    const asked = { ...this.asked.value, ...changes };
    this.asked.value = asked;
    this.simulation.value.stop?.abort();
    this.isLoading.value = true;
    const result = await fetchReport(asked.variantId, asked.players).catch(asApiError);
    if (asked !== this.asked.value) return;
    this.isLoading.value = false;
    this.trouble.value =
      result instanceof ApiError
        ? `${explain(result, ODDS_TROUBLE)} The figures below are the last that this page had.`
        : "";
    if (result instanceof ApiError) return;
    if (result.variant.id !== this.report.value.variant.id) this.position.value = {};
    this.report.value = result;
  }

  async simulate(games: number): Promise<void> {
    const report = this.report.value;
    const { exact } = report.chosen;
    const stop = new AbortController();
    this.simulation.value = { stop, news: "" };
    const result = await simulate(
      report.variant.id,
      { games, players: exact.players },
      stop.signal,
      (progress) => {
        this.simulation.value = { stop, progress, news: "" };
      },
    ).catch(asApiError);
    if (stop.signal.aborted || result instanceof ApiError) {
      this.simulation.value = {
        news:
          result instanceof ApiError && !stop.signal.aborted
            ? explain(result, ODDS_TROUBLE)
            : "Stopped.",
      };
      return;
    }
    const chosen = { exact, simulated: result };
    this.report.value = {
      ...report,
      chosen,
      races: report.races.map((race) => (race.exact.players === exact.players ? chosen : race)),
    };
    const check =
      exact.race.method === "exact"
        ? ` The exact figure is ${decimal(exact.race.meanRounds, 3)}.`
        : "";
    this.simulation.value = {
      news: `Simulated ${counted(result.games, "game")}: ${decimal(result.race.meanRounds, 3)} rounds on average.${check}`,
    };
  }

  async askAbout(typed: string): Promise<void> {
    const squares = typed
      .split(/[\s,;&]+|\band\b/i)
      .filter(Boolean)
      .map(Number);
    const params = {
      path: { variantId: this.report.value.variant.id },
      query: { squares: squares.join() },
    };
    const result = await answerOf(api.GET("/v1/variants/{variantId}/position", { params })).catch(
      asApiError,
    );
    if (!(result instanceof ApiError)) this.position.value = { squares, odds: result };
    else {
      const wrong = result.faults[0]?.squares;
      const refusal = wrong
        ? `No turn can begin on ${ranges(wrong)}. Use the square where the pawn came to rest.`
        : "Give 1 to 8 squares, such as: 84, 5.";
      this.position.value = {
        trouble: explain(result, { ...ODDS_TROUBLE, "invalid-request": refusal }),
      };
    }
  }
}
