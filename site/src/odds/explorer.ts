import { type Signal, signal } from "@preact/signals";
import { ApiError, asApiError, getPosition } from "../api/client.ts";
import { type Explanations, explain } from "../api/trouble.ts";
import type { PositionOdds, SimulationProgress } from "../api/types.ts";
import { t } from "../language.ts";
import { decimal, ranges } from "../views/format.ts";
import { type Question, questionIn } from "./question.ts";
import { fetchReport, type Report } from "./report.ts";
import { simulate } from "./simulate.ts";

export const ODDS_TROUBLE: Explanations = {
  "not-found": "odds.boardNotFound",
  "unplayable-variant": "odds.tooManyPlayers",
  "simulation-too-large": "odds.tooManyGames",
};

/** Reads "84, 5" or "84 and 5", with the page's own word for "and". */
function squaresIn(typed: string): number[] {
  const and = t.allOf([0, 0]).replaceAll("0", "").trim();
  return typed
    .toLowerCase()
    .replaceAll(and, " ")
    .split(/[\s,;&]+/)
    .filter(Boolean)
    .map(Number);
}

/** The figures on the odds page, and the questions that can be asked of them. */
export class Explorer {
  readonly report: Signal<Report>;
  readonly question: Signal<Question>;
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
  #loads = 0;

  constructor(initial: Report) {
    this.report = signal(initial);
    this.question = signal(questionIn("", initial.variant.id));
  }

  /** Fetches the figures, unless only their presentation has changed. */
  ask(changes: Partial<Question>): void {
    const before = this.question.value;
    const { variantId, players } = { ...before, ...changes };
    this.question.value = { ...before, ...changes };
    if (variantId !== before.variantId || players !== before.players) void this.load();
  }

  async load(): Promise<void> {
    const { variantId, players } = this.question.value;
    const load = ++this.#loads;
    // Whatever was said of the last board must not be taken for this one's.
    this.simulation.value.stop?.abort();
    this.simulation.value = { news: "" };
    this.position.value = {};
    this.isLoading.value = true;
    const result = await fetchReport(variantId, players).catch(asApiError);
    if (load !== this.#loads) return;
    this.isLoading.value = false;
    this.trouble.value =
      result instanceof ApiError ? t("odds.stale", { trouble: explain(result, ODDS_TROUBLE) }) : "";
    if (!(result instanceof ApiError)) this.report.value = result;
  }

  /** Whether the figures on show are those of the board and players that are chosen. */
  get isCurrent(): boolean {
    return !this.isLoading.value && !this.trouble.value && this.report.value.played !== undefined;
  }

  async simulate(games: number): Promise<void> {
    if (!this.isCurrent) return;
    const load = this.#loads;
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
    if (load !== this.#loads) return;
    if (stop.signal.aborted || result instanceof ApiError) {
      this.simulation.value = {
        news:
          result instanceof ApiError && !stop.signal.aborted
            ? explain(result, ODDS_TROUBLE)
            : t("odds.stopped"),
      };
      return;
    }
    const chosen = { exact, simulated: result };
    this.report.value = {
      ...report,
      chosen,
      races: report.races.map((race) => (race.exact.players === exact.players ? chosen : race)),
    };
    const news = t("odds.simulationDone", {
      games: result.games,
      rounds: decimal(result.race.meanRounds, 3),
    });
    const check = t("odds.exactFigure", { rounds: decimal(exact.race.meanRounds, 3) });
    this.simulation.value = { news: exact.race.method === "exact" ? `${news} ${check}` : news };
  }

  async askAbout(typed: string): Promise<void> {
    const squares = squaresIn(typed);
    const load = this.#loads;
    const result = await getPosition(this.question.value.variantId, squares).catch(asApiError);
    if (load !== this.#loads) return;
    if (!(result instanceof ApiError)) this.position.value = { squares, odds: result };
    else {
      const wrong = result.faults[0]?.squares;
      this.position.value = {
        trouble:
          wrong && result.problem?.code === "invalid-request"
            ? t("odds.badSquares", { squares: ranges(wrong) })
            : explain(result, { ...ODDS_TROUBLE, "invalid-request": "odds.giveSquares" }),
      };
    }
  }
}
