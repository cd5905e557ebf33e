import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, RECONNECTING, type Trouble } from "../api/trouble.ts";
import { Board } from "../components/Board.tsx";
import { Alert, Switch } from "../components/fields.tsx";
import { RulesList, SquareTexts } from "../components/RulesList.tsx";
import { Cards } from "./Cards.tsx";
import { checkDice } from "./check-dice.ts";
import type { LiveGame } from "./live-game.ts";
import { GAME_TROUBLE } from "./lobby.ts";
import { options } from "./options.ts";
import { createPawns } from "./pawns.ts";
import { NO_STAGE, type Playback } from "./playback.ts";
import { Log, Scores } from "./Scores.tsx";
import { canSpeak, speak } from "./speech.ts";
import { AwayNotice, Turn } from "./Turn.tsx";
import { leaversInWords } from "./words.ts";
import "./play.css";

interface Props {
  table: Playback;
  trouble: Trouble;
  /** Trouble with a connection that is not the game's own. */
  outage?: string;
  /** What to offer once the game is over. */
  ending: ComponentChildren;
  /** The ways to leave or change the game. */
  children: ComponentChildren;
}

export function Table({ table, trouble, outage = "", ending, children }: Props) {
  const { live } = table;
  const { id, status, deadline } = live.game.value;
  const lost = live.outage.value;
  const ownOutage = lost && (lost.isRetryable ? RECONNECTING : explain(lost, GAME_TROUBLE));
  const isOver = table.isCaughtUp && status !== "active";
  const side = useRef<HTMLDivElement>(null);
  useWarningOnClose(live.isAwaited && !deadline);
  // The button that began this game has gone, and the focus with it.
  useEffect(() => {
    if (document.activeElement === document.body)
      side.current?.querySelector("button")?.focus({ preventScroll: true });
  }, [id]);

  return (
    <div class="play">
      <div class="stage">
        <PlayedBoard table={table} />
        <Cards table={table} />
      </div>
      <div class="column" ref={side}>
        <Turn table={table} trouble={trouble} />
        <Alert message={trouble.message.value || ownOutage || outage} />
        <p class="notice" aria-live="polite">
          {leaversInWords(live)}
        </p>
        <AwayNotice live={live} trouble={trouble} />
        {isOver && <Ending live={live}>{ending}</Ending>}
        <Scores table={table} />
        <Log table={table} />
        <Options />
        {children}
        <details class="panel">
          <summary>Rules of this board</summary>
          <RulesList {...live.variant} />
          <SquareTexts board={live.variant.board} />
        </details>
      </div>
    </div>
  );
}

function useWarningOnClose(isAwaited: boolean): void {
  useEffect(() => {
    if (!isAwaited) return;
    const warn = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isAwaited]);
}

function PlayedBoard({ table }: { table: Playback }) {
  const frame = useRef<HTMLDivElement>(null);
  const { board, name } = table.live.variant;
  useLayoutEffect(() => {
    const picture = frame.current?.firstElementChild;
    if (!picture) return;
    const pawns = createPawns(picture, board, table.positions.value.length);
    const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    table.stage = { animator: () => (isStill() ? undefined : pawns.animate), speak };
    const unsubscribe = table.positions.subscribe(pawns.place);
    return () => {
      unsubscribe();
      pawns.remove();
      table.stage = NO_STAGE;
    };
  }, [table]);
  return <Board board={board} title={`The ${name} board`} frame={frame} />;
}

function Ending({ live, children }: { live: LiveGame; children: ComponentChildren }) {
  const [verdict, setVerdict] = useState("");
  const { secret } = live.game.value.dice;
  const check = () =>
    setVerdict(checkDice(secret ?? "", live.dice.read(), live.variant.rules, live.moves.value));
  return (
    <div id="ending" class="column">
      <div class="row">
        {children}
        {secret && (
          <button type="button" onClick={check}>
            Check the dice
          </button>
        )}
      </div>
      <p id="verdict" class="quiet" aria-live="polite">
        {verdict}
      </p>
    </div>
  );
}

function Options() {
  const bound = (name: keyof typeof options) => ({
    value: options[name].value,
    onChange(isOn: boolean) {
      options[name].value = isOn;
      // Some phones speak only once they have been asked to during a tap.
      if (name === "readAloud" && isOn) void speak("I will read the moves aloud.");
    },
  });
  return (
    <div>
      <Switch label="Counting game: guess the square" {...bound("counting")} />
      <Switch label="Hints: what each roll would reach" {...bound("hints")} />
      {canSpeak() && <Switch label="Read the hops and moves aloud" {...bound("readAloud")} />}
    </div>
  );
}
