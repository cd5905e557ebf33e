import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { explain, type Trouble } from "../api/trouble.ts";
import { Board } from "../components/Board.tsx";
import { Button } from "../components/Button.tsx";
import { Alert } from "../components/fields.tsx";
import { OnDemand } from "../components/OnDemand.tsx";
import { t } from "../language.ts";
import { lazy } from "../lazy.tsx";
import { AwayNotice } from "./Away.tsx";
import type { GameTable } from "./game-table.ts";
import type { LiveGame } from "./live-game.ts";
import { GAME_TROUBLE } from "./lobby.ts";
import { Options, TapToHear, useWakeOnTap } from "./Options.tsx";
import { options } from "./options.ts";
import { createPawns } from "./pawns.ts";
import { Log, Scores } from "./Scores.tsx";
import { playSound } from "./sounds.ts";
import { speak } from "./speech.ts";
import { NO_STAGE } from "./stage.ts";
import { Turn } from "./Turn.tsx";
import { leaversInWords } from "./words.ts";
import "./play.css";

const RulesList = lazy(async () => (await import("../components/RulesList.tsx")).RulesList);
const SquareTexts = lazy(async () => (await import("../components/RulesList.tsx")).SquareTexts);
const Story = lazy(async () => (await import("./Story.tsx")).Story);

interface Props {
  table: GameTable;
  /** Which of a room's tables it is. */
  label?: string;
  trouble: Trouble;
  /** Trouble with a connection that is not the game's own. */
  outage?: string;
  /** What to offer once the game is over. */
  ending: ComponentChildren;
  /** The ways to leave or change the game. */
  children?: ComponentChildren;
}

export function Table({ table, label, trouble, outage = "", ending, children }: Props) {
  const { live } = table;
  const { id, deadline, dice, quiz } = live.game.value;
  const lost = live.outage.value;
  const ownOutage =
    lost && (lost.isRetryable ? t("common.reconnecting") : explain(lost, GAME_TROUBLE));
  const isOver = table.phase.value.kind === "over";
  const stage = useRef<HTMLDivElement>(null);
  const side = useRef<HTMLDivElement>(null);
  useWarningOnClose(live.isAwaited && !deadline);
  useWakeOnTap();
  const isAsking = Boolean(table.question ?? table.playback.verdicts.current.value);
  // The control that began this game may be a long way down the page, or gone with the focus.
  useEffect(() => {
    // A frame that nobody has touched must not scroll the page that it is in, or take its focus.
    if (self !== top && !document.hasFocus()) return;
    side.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    stage.current?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body)
      side.current
        ?.querySelector<HTMLElement>("#roll, #faces, [name=face]")
        ?.focus({ preventScroll: true });
  }, [id, isAsking]);

  const hasCards = live.variant.board.squares.some(({ text }) => text);
  return (
    <div class="play" data-dice={dice.mode} data-cards={hasCards} data-asking={isAsking}>
      <div class="stage" ref={stage}>
        <PlayedBoard table={table} />
      </div>
      <div class="column" ref={side}>
        <Turn table={table} label={label} trouble={trouble} />
        <Alert message={trouble.message.value || ownOutage || outage} />
        <p class="notice" aria-live="polite">
          {leaversInWords(live)}
        </p>
        <div id="announcements" class="unseen" aria-live="polite">
          {table.announcements.value.map(({ id, words }) => (
            <p key={id}>{words}</p>
          ))}
        </div>
        <TapToHear table={table} />
        <AwayNotice table={table} trouble={trouble} />
        {isOver && <Ending live={live}>{ending}</Ending>}
        <Scores table={table} />
        <Log table={table} />
        <Options />
        {children}
        <OnDemand class="panel" summary={t("play.rules")}>
          {quiz && <p>{t(`plan.rule.${quiz.ask}`)}</p>}
          <RulesList {...live.variant} />
          <SquareTexts board={live.variant.board} />
        </OnDemand>
      </div>
    </div>
  );
}

function useWarningOnClose(isAwaited: boolean): void {
  useEffect(() => {
    if (!isAwaited) return;
    function warn(event: Event) {
      // A change of language comes straight back to the same game.
      if (!("leaving" in document.documentElement.dataset)) event.preventDefault();
    }
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isAwaited]);
}

function PlayedBoard({ table: { live, playback } }: { table: GameTable }) {
  const frame = useRef<HTMLDivElement>(null);
  const { board, name } = live.variant;
  useLayoutEffect(() => {
    const picture = frame.current?.firstElementChild;
    if (!picture) return;
    const pawns = createPawns(picture, live.variant, live.game.value.players.length);
    const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
    playback.stage = {
      animator: () => (isStill() ? undefined : pawns.animate),
      speak,
      sound: (sound) => options.sounds.value && playSound(sound),
    };
    const unsubscribe = playback.approaches.positions.subscribe(pawns.place);
    return () => {
      unsubscribe();
      pawns.remove();
      playback.stage = NO_STAGE;
    };
  }, [playback]);
  return <Board board={board} title={t("picture.title", { name })} frame={frame} />;
}

function Ending({ live, children }: { live: LiveGame; children: ComponentChildren }) {
  const [verdict, setVerdict] = useState("");
  const { secret } = live.game.value.dice;
  const box = useRef<HTMLElement>(null);
  // Not a button, which one more press of Enter would then press.
  useEffect(() => {
    const focused = document.activeElement;
    if (focused === document.body || focused?.closest(".turn"))
      box.current?.focus({ preventScroll: true });
  }, []);
  const check = () =>
    import("./check-dice.ts").then(
      ({ checkDice }) =>
        setVerdict(checkDice(secret ?? "", live.dice.read(), live.variant.rules, live.moves.value)),
      () => setVerdict(t("common.offline")),
    );
  return (
    <section id="ending" class="column" aria-labelledby="status" tabIndex={-1} ref={box}>
      <div class="row">
        {children}
        {secret && <Button onClick={check}>{t("play.check.button")}</Button>}
      </div>
      <p id="verdict" class="quiet" aria-live="polite">
        {verdict}
      </p>
      <Story live={live} />
    </section>
  );
}
