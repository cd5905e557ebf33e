import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../components/Board.tsx";
import { Button } from "../components/Button.tsx";
import { SquareTexts } from "../components/RulesList.tsx";
import { t } from "../language.ts";
import { rich } from "../views/rich.tsx";
import { drawableBoard, withImport } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { pairsIn, type Reading, type ReadJump, withJumps } from "./reading.ts";
import "./import-review.css";

const SIZE_SOURCES = {
  text: "designer.review.sizeFromText",
  parameter: "designer.review.sizeKept",
  default: "designer.review.sizeUsual",
} as const;

function QuotedLine({ line, text }: { line: number; text: string }) {
  return <span>{rich("designer.review.line", { line, text: <q>{text}</q> })}</span>;
}

interface Props {
  first: Reading;
  editor: Editor;
  onUse(reading: Reading): void;
  onCancel(): void;
}

/** What was read, beside the board that it makes. Nothing changes until the board is taken. */
export function ImportReview({ first, editor, onUse, onCancel }: Props) {
  const [reading, setReading] = useState(first);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  const board = drawableBoard(withImport(editor.draft.value, reading));
  const { read } = reading;
  const doubtful = read.filter(({ sure }) => !sure);
  const dropped = first.read.filter((jump) => !read.includes(jump));
  const unused = [...first.ignored, ...dropped].sort((a, b) => a.line - b.line);

  const setJumps = (jumps: ReadJump[]) => setReading(withJumps(reading, jumps));

  return (
    <dialog id="import-review" ref={dialog} aria-labelledby="import-title" onClose={onCancel}>
      {/* It takes the focus, or a phone would open scrolled down to the first button. */}
      <h2 id="import-title" tabIndex={-1}>
        {reading.name ?? t("designer.review.title")}
      </h2>
      <div id="import-news" aria-live="polite">
        <p>
          {t("designer.review.summary", {
            ladders: board.ladders.length,
            snakes: board.snakes.length,
            size: board.size,
            columns: board.columns,
          })}{" "}
          {t(SIZE_SOURCES[reading.sizeSource])}
        </p>
        {board.squares.length > 0 && (
          <p>{t("designer.review.specials", { count: board.squares.length })}</p>
        )}
        {reading.rules && <p>{t("designer.review.withRules")}</p>}
        {doubtful.length > 0 && <p>{t("designer.review.doubts", { count: doubtful.length })}</p>}
      </div>
      {/* What needs a decision comes first, where a phone shows it. */}
      <ul aria-label={t("designer.review.doubtful")} hidden={doubtful.length === 0}>
        {doubtful.map((jump) => (
          <li key={jump.from} class="doubtful">
            <QuotedLine line={jump.line} text={jump.text} />
            <Button onClick={() => setJumps(read.filter((other) => other !== jump))}>
              {t("designer.review.drop", { from: jump.from, to: jump.to })}
            </Button>
          </li>
        ))}
      </ul>
      {unused.length > 0 && <h3>{t("designer.review.passedOver")}</h3>}
      <ul aria-label={t("designer.review.passedOver")}>
        {unused.map((quote) => (
          <li key={`${quote.line} ${quote.text}`}>
            <QuotedLine line={quote.line} text={quote.text} />
            {pairsIn(quote, reading).map((pair) => (
              <Button
                key={pair.from}
                onClick={() => setJumps([...read, { ...quote, ...pair, sure: false }])}
              >
                {t("designer.review.add", { from: pair.from, to: pair.to })}
              </Button>
            ))}
          </li>
        ))}
      </ul>
      <div class="side-by-side">
        <Board board={board} title={t("designer.review.board")} style={editor.style} />
        <div>
          <ul aria-label={t("designer.review.jumps")}>
            {read.map(({ from, to, line, text }) => (
              <li key={from}>
                <b>{t("designer.review.jump", { from, to })}</b>
                <QuotedLine line={line} text={text} />
              </li>
            ))}
          </ul>
          <SquareTexts board={board} />
        </div>
      </div>
      <div class="row">
        <Button class="primary" onClick={() => onUse(reading)}>
          {t("designer.review.use")}
        </Button>
        <Button onClick={onCancel}>{t("designer.review.cancel")}</Button>
      </div>
    </dialog>
  );
}
