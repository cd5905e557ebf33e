import { useLayoutEffect, useRef } from "preact/hooks";
import type { Trouble } from "../api/trouble.ts";
import { Button } from "../components/Button.tsx";
import { Countdown } from "../components/Countdown.tsx";
import { t } from "../language.ts";
import { useLazy } from "../lazy.tsx";
import { Cards } from "./Cards.tsx";
import { RollButton } from "./Dice.tsx";
import type { GameTable } from "./game-table.ts";
import { options } from "./options.ts";
import { RealDice } from "./RealDice.tsx";
import { namesIn } from "./words.ts";

interface Props {
  table: GameTable;
  trouble: Trouble;
  label?: string;
}

/** The dice, and the lines that say what has happened and what to do. */
export function Turn({ table, trouble, label }: Props) {
  const { live, playback, caption, canRoll } = table;
  const { deadline, dice, quiz } = live.game.value;
  const QuestionCard = useLazy(() => import("./QuestionCard.tsx"), quiz !== null)?.QuestionCard;
  const phase = table.phase.value;
  const isManual = dice.mode === "manual";
  const hintFor = useLazy(() => import("./hints.ts"), options.hints.value)?.hintFor;
  const wantsHint = canRoll && options.hints.value;
  return (
    <div class="turn panel">
      {!isManual && <RollButton table={table} onRoll={() => trouble.attempt(() => table.roll())} />}
      {isManual &&
        (live.mySeats.length > 0 || live.session.value.isHost) &&
        phase.kind !== "over" && <RealDice table={table} trouble={trouble} />}
      <div class={isManual ? "across" : ""}>
        <p id="status">
          {caption.happened} <strong>{caption.next}</strong>
        </p>
        {label && <b class="table-label">{label}</b>}{" "}
        {deadline && <Countdown deadline={deadline} />}
      </div>
      {phase.kind === "asking" && <Guesses {...phase.question} />}
      {QuestionCard && <QuestionCard table={table} trouble={trouble} />}
      <Cards table={table} />
      <p id="hint" class="across" aria-live="polite">
        {wantsHint && hintFor?.(live.course, playback.state.value, namesIn(live))}
      </p>
    </div>
  );
}

function Guesses({ choices, answer }: { choices: number[]; answer(guess: number): void }) {
  const group = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement;
    const box = group.current;
    // Not the first choice, which a second press of Enter on the die would then pick.
    box?.focus({ preventScroll: true });
    box?.scrollIntoView({ block: "nearest" });
    return () => {
      if (before instanceof HTMLElement && box?.contains(document.activeElement))
        before.focus({ preventScroll: true });
    };
  }, []);
  return (
    <fieldset
      id="guesses"
      class="across evenly"
      aria-label={t("play.counting.choices")}
      tabIndex={-1}
      ref={group}
    >
      {choices.map((square) => (
        <Button key={square} onClick={() => answer(square)}>
          {square}
        </Button>
      ))}
    </fieldset>
  );
}
