import { computed, effect, signal } from "@preact/signals";
import type { Ask } from "../../../api/engine/asking.ts";
import { ApiError, answerOf, api, asApiError, getVariant } from "../api/client.ts";
import { keepAsking } from "../api/keep-asking.ts";
import type { ExactOdds, Fault, Variant } from "../api/types.ts";
import { keepBoard } from "../boards/my-boards.ts";
import { USUAL_TURN_SECONDS } from "../components/pace.ts";
import { t } from "../language.ts";
import { rememberedSignal } from "../remembered-signal.ts";
import { sleep } from "../sleep.ts";
import { collection, remembered, rememberedInTab } from "../storage.ts";
import { ENGLISH_DEFAULT_NAME } from "../upgrade.ts";
import { isCustom } from "../views/links.ts";
import {
  type Draft,
  draftOf,
  drawableBoard,
  type Field,
  fullRowsField,
  hasUsualColumns,
  isLadder,
  requestOf,
  unreadableIn,
} from "./draft.ts";
import { createHistory, isSame } from "./history.ts";
import { faultsOf, worded } from "./refusals.ts";

/** A run of quick edits asks for the odds once. */
const SETTLE_MS = 150;

/** By id: the boards that were last saved or opened here, which need no keeping. */
const savedDrafts = collection<Draft>("snakes-and-ladders.saved-designs", 5);

/** The stored board that this tab's draft is a change to. */
const origin = rememberedInTab<string>("snakes-and-ladders.design-of");

interface Saving {
  draft?: Draft;
  isUnderWay?: boolean;
  id?: string;
  /** It took an earlier board's place under "My boards". */
  hasNewLink?: boolean;
  trouble?: string;
}

const defaultNames = () => [t("designer.defaultName"), ENGLISH_DEFAULT_NAME];

/** The board being designed, what the API makes of it, and every way to change it. */
export class Editor {
  readonly history;
  readonly draft;
  readonly board = computed(() => drawableBoard(this.draft.value));
  readonly players = signal(4);
  readonly turnSeconds = signal(USUAL_TURN_SECONDS);
  readonly isOutline = rememberedSignal("snakes-and-ladders.outline", false);
  /** What "Make me a board" was last asked for. */
  readonly wish = rememberedSignal("snakes-and-ladders.wish", { size: 30, minutes: 10 });
  readonly ask = rememberedSignal<Ask | "">("snakes-and-ladders.ask", "");
  /** An unsaved design that another board has just taken the place of. */
  readonly replaced = signal<Draft | undefined>(undefined);
  readonly tool = signal<"jumps" | "squares">("jumps");
  readonly chosen = signal<number | undefined>(undefined);
  readonly news = signal("");
  readonly odds = signal<ExactOdds | undefined>(undefined);
  readonly faults = signal<Fault[]>([]);
  readonly outage = signal("");
  readonly isSolving = signal(true);
  readonly saving = signal<Saving>({});
  /** The board that the address names, until it has been opened. */
  readonly awaited = signal<string | undefined>(undefined);
  readonly close: () => void;
  readonly #blank: Draft;
  /** Keeping each board that "Another" replaces would soon push real work off the shelf. */
  #lastMade: Draft | undefined;
  #solves = 0;

  constructor(readonly builtIn: Variant[]) {
    const [usual] = builtIn;
    if (!usual) throw new Error("There is no board to start from.");
    this.#blank = draftOf({ ...usual, name: t("designer.defaultName"), description: "" });
    this.history = createHistory(this.#blank);
    this.draft = this.history.draft;
    const pace = remembered<[players: number, turnSeconds: number]>("snakes-and-ladders.pace");
    [this.players.value, this.turnSeconds.value] = pace.read() ?? [4, USUAL_TURN_SECONDS];
    const stops = [
      effect(() => pace.write([this.players.value, this.turnSeconds.value])),
      effect(() => void this.#solve(this.draft.value, this.players.value)),
    ];
    this.close = () => {
      this.#solves++;
      this.awaited.value = undefined;
      for (const stop of stops) stop();
    };
  }

  /** The stored variant that is on screen, if one is. */
  get savedId(): string | undefined {
    return this.saving.value.draft === this.draft.value ? this.saving.value.id : undefined;
  }

  get style(): "outline" | undefined {
    return this.isOutline.value ? "outline" : undefined;
  }

  /** For a whole other board. If that takes the place of unsaved work, the work is kept, and it says so. */
  replaceWith(next: Draft, { isMadeToOrder = false } = {}): void {
    const draft = this.draft.value;
    const blanks = defaultNames().map((name) => ({ ...this.#blank, name }));
    const needsNoKeeping = [next, this.#lastMade, ...blanks, ...savedDrafts.all()].some((known) =>
      isSame(draft, known),
    );
    this.#lastMade = isMadeToOrder ? next : undefined;
    if (!needsNoKeeping) this.history.shelve();
    origin.write("");
    this.edit(next);
    this.replaced.value = needsNoKeeping ? undefined : draft;
  }

  edit(next: Draft, runName?: string): void {
    this.replaced.value = undefined;
    this.history.push(next, runName);
    this.news.value = "";
    if ((this.chosen.value ?? 0) > this.board.value.size) this.chosen.value = undefined;
  }

  setField(field: Field, text: string): void {
    const draft = this.draft.value;
    const fields = { ...draft.fields, [field]: text };
    if (field === "size" && hasUsualColumns(draft)) fields.columns = fullRowsField(Number(text));
    // A rule that depends on this one follows it, rather than being refused.
    if (field === "diceCount" && text === "1" && fields.bonusRoll === "doubles")
      fields.bonusRoll = "highest";
    if (field === "bonusRoll" && text === "none") fields.thirdBonus = "none";
    this.edit({ ...draft, fields }, field);
  }

  /** −1 undoes, and 1 redoes. */
  travel(by: number): void {
    this.history.move(by);
    this.replaced.value = undefined;
    this.chosen.value = undefined;
    this.news.value = "";
  }

  choose(square: number): void {
    const draft = this.draft.value;
    const from = this.chosen.value;
    const existing = draft.jumps.find((jump) => jump.from === square);
    const say = (text: string) => {
      this.news.value = text;
    };
    this.chosen.value = undefined;
    if (this.tool.value === "squares") this.chosen.value = square || undefined;
    else if (from === square) say(t("designer.news.cancelled"));
    else if (from !== undefined) {
      const jump = { from, to: square };
      this.edit({ ...draft, jumps: [...draft.jumps, jump] });
      say(t(isLadder(jump) ? "designer.news.addedLadder" : "designer.news.addedSnake", jump));
    } else if (existing) {
      this.edit({ ...draft, jumps: draft.jumps.filter((jump) => jump !== existing) });
      say(
        t(isLadder(existing) ? "designer.news.removedLadder" : "designer.news.removedSnake", {
          ...existing,
        }),
      );
    } else if (square === 0 || square === this.board.value.size)
      say(t("designer.news.cannotBegin"));
    else {
      this.chosen.value = square;
      say(t("designer.news.whereTo", { square }));
    }
  }

  /** Keeps trying through an outage. */
  async open(id: string): Promise<void> {
    this.awaited.value = id;
    const isWanted = () => this.awaited.value === id;
    const show = (variant?: Variant, error?: ApiError) => {
      if (variant) {
        this.replaceWith(draftOf(variant));
        savedDrafts.put(id, this.draft.value);
        origin.write(id);
      }
      const draft = this.draft.value;
      this.saving.value = error
        ? { draft, trouble: faultsOf(error, draft)[0]?.detail }
        : { draft, id };
    };
    await keepAsking(isWanted, () => getVariant(id), show);
    if (isWanted()) this.awaited.value = undefined;
  }

  /** The id of what is on screen, or undefined if that could not be saved. */
  async save(): Promise<string | undefined> {
    const draft = this.draft.value;
    const [unreadable] = worded(unreadableIn(draft));
    this.saving.value = {
      draft,
      isUnderWay: !unreadable,
      trouble: unreadable && t("designer.notSaved", { reason: unreadable.detail }),
    };
    if (unreadable) return undefined;
    const result =
      this.#builtInTwin(draft) ??
      (await answerOf(api.POST("/v1/variants", { body: requestOf(draft) })).catch(asApiError));
    if (draft !== this.draft.value) return undefined;
    if (result instanceof ApiError) {
      const reason = faultsOf(result, draft)[0]?.detail ?? "";
      this.saving.value = { draft, trouble: t("designer.notSaved", { reason }) };
      return undefined;
    }
    savedDrafts.put(result.id, draft);
    const hasNewLink = isCustom(result.id) && keepBoard(result, origin.read());
    origin.write(result.id);
    this.saving.value = { draft, id: result.id, hasNewLink };
    this.outage.value = "";
    return result.id;
  }

  /** An unchanged built-in board needs no copy. */
  #builtInTwin(draft: Draft): Variant | undefined {
    const design = ({ fields, jumps, squares }: Draft) =>
      JSON.stringify([Object.entries(fields).sort(), jumps, squares]);
    return this.builtIn.find(
      (variant) =>
        [variant.name, ...defaultNames()].includes(draft.name) &&
        design(draftOf(variant)) === design(draft),
    );
  }

  async #solve(draft: Draft, players: number): Promise<void> {
    const solve = ++this.#solves;
    const unreadable = worded(unreadableIn(draft));
    this.isSolving.value = true;
    const ask = async () =>
      unreadable.length > 0
        ? undefined
        : answerOf(api.POST("/v1/odds", { body: { ...requestOf(draft), players } }));
    const show = (odds?: ExactOdds, error?: ApiError) => {
      const faults = error ? faultsOf(error, draft) : unreadable;
      this.odds.value = odds;
      this.faults.value = error?.isRetryable ? [] : faults;
      this.outage.value = error?.isRetryable ? (faults[0]?.detail ?? "") : "";
      this.isSolving.value = false;
    };
    await sleep(SETTLE_MS);
    await keepAsking<ExactOdds | undefined>(() => solve === this.#solves, ask, show);
  }
}
