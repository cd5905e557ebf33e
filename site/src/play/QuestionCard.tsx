import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { QUIZ_LIMITS } from "../../../api/engine/quiz.ts";
import type { Trouble } from "../api/trouble.ts";
import type { OpenQuestion } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { Form } from "../components/fields.tsx";
import { t } from "../language.ts";
import { decimalMark } from "../views/format.ts";
import type { GameTable } from "./game-table.ts";
import { useRoomForQuestion } from "./use-room-for-question.ts";
import type { Verdict } from "./verdict.ts";
import { verdictInWords } from "./words.ts";
import "./question.css";

/** Up to this many characters, a question has room to be larger still. */
const SHORT_QUESTION = 40;
const DIGITS = [..."1234567890"];

/** The open question, and then how its answer went. */
export function QuestionCard({ table, trouble }: { table: GameTable; trouble: Trouble }) {
  const verdict = table.playback.verdicts.current.value;
  const { question, live, playback } = table;
  if (verdict)
    return (
      <VerdictCard key={verdict.move.seq} {...verdict} isMine={live.plays(verdict.move.seat)} />
    );
  if (!question) return null;
  const isMine = table.canAnswer || live.plays(question.seat);
  return (
    <Asked
      key={`${playback.shown.value} ${isMine}`}
      question={question}
      isMine={isMine}
      canAnswer={table.canAnswer}
      onAnswer={(given) => trouble.attempt(() => table.answer(given))}
    />
  );
}

/** The card takes the focus, and not its first button, which one more press of Enter would press. */
function useCard(isMine: boolean) {
  const card = useRef<HTMLElement>(null);
  useRoomForQuestion(card);
  useLayoutEffect(() => {
    const box = card.current?.querySelector("input") ?? card.current;
    if (isMine) box?.focus({ preventScroll: true });
  }, []);
  return card;
}

interface Answering {
  question: OpenQuestion;
  canAnswer: boolean;
  onAnswer(given: string): Promise<void>;
}

function Asked({ isMine, ...answering }: Answering & { isMine: boolean }) {
  const { question, canAnswer, onAnswer } = answering;
  const card = useCard(isMine);
  return (
    <section id="asked" class="question across" aria-labelledby="wording" tabIndex={-1} ref={card}>
      <h2 id="wording" dir="auto" data-short={question.text.length <= SHORT_QUESTION}>
        {question.text}
      </h2>
      {question.choices && (
        <div class="choices">
          {question.choices.map((choice) => (
            <Button
              key={choice}
              dir="auto"
              aria-disabled={!canAnswer}
              onClick={() => onAnswer(choice)}
            >
              {choice}
            </Button>
          ))}
        </div>
      )}
      {!question.choices && isMine && <TypedAnswer {...answering} />}
    </section>
  );
}

/** The pad is the page's own, since an iPhone's has no minus sign. */
function TypedAnswer({ question: { numberPad }, canAnswer, onAnswer }: Answering) {
  const [typed, setTyped] = useState("");
  const point = decimalMark();
  const key = (label: string, edit: (before: string) => string, name?: string) => (
    <Button key={label} aria-label={name} onClick={() => setTyped(edit)}>
      {label}
    </Button>
  );
  const flipSign = (before: string) => (/^[-−]/.test(before) ? before.slice(1) : `−${before}`);
  const addPoint = (before: string) => before + (/\d$/.test(before) ? point : `0${point}`);
  return (
    <Form class="answer" onSubmit={({ answer = "" }) => onAnswer(answer)}>
      <input
        name="answer"
        aria-label={t("play.question.yourAnswer")}
        dir="auto"
        required
        pattern=".*\S.*"
        maxLength={QUIZ_LIMITS.answer}
        inputMode={numberPad ? "none" : "text"}
        enterkeyhint="send"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button type="submit" class="primary" aria-disabled={!canAnswer}>
        {t("play.question.send")}
      </button>
      {numberPad && (
        <div class="number-pad">
          {DIGITS.map((digit) => key(digit, (before) => before + digit))}
          {numberPad.minus && key("−", flipSign, t("play.question.minus"))}
          {numberPad.decimal && key(point, addPoint, t("play.question.point"))}
          {key("←", (before) => before.slice(0, -1), t("play.question.erase"))}
        </div>
      )}
    </Form>
  );
}

function VerdictCard({ move, goOn, isMine }: Verdict & { isMine: boolean }) {
  const [outcome, solution, explanation] = verdictInWords(move);
  const isRight = move.answer?.right;
  const card = useCard(isMine);
  return (
    <section
      id="marked"
      class="question across"
      data-right={isRight}
      aria-labelledby="outcome"
      tabIndex={-1}
      ref={card}
    >
      <h2 id="outcome">
        <svg viewBox="0 0 10 10" aria-hidden="true">
          <path d={isRight ? "M1 5.5 4 8.5 9 1.5" : "M2 2 8 8M8 2 2 8"} />
        </svg>
        {outcome}
      </h2>
      <p dir="auto">{move.answer?.question}</p>
      <p>
        <b>{solution}</b>
      </p>
      {explanation && <p dir="auto">{explanation}</p>}
      <Button class="primary" aria-disabled={!goOn} onClick={() => goOn?.()}>
        {t("play.question.goOn")}
      </Button>
    </section>
  );
}
