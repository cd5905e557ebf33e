import { useEffect, useRef, useState } from "preact/hooks";
import { Board } from "../components/Board.tsx";
import { counted } from "../views/format.ts";
import { drawableBoard, withOwnFields } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { pairsIn, type Reading, withJumps } from "./reading.ts";
import "./import-review.css";

const SIZE_SOURCES = {
  text: "The size is from the text.",
  parameter: "The text gives no size, so the board keeps its own.",
  default: "The text gives no size, so it is the usual 100.",
};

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

  const board = drawableBoard(withOwnFields(editor.draft.value, reading));
  const { read } = reading;
  const doubts = read.filter(({ sure }) => !sure).length;
  const dropped = first.read.filter((jump) => !read.includes(jump));
  const unused = [...first.ignored, ...dropped].sort((a, b) => a.line - b.line);

  return (
    <dialog id="import-review" ref={dialog} aria-labelledby="import-title" onClose={onCancel}>
      <h2 id="import-title">{reading.name ?? "Check what was read"}</h2>
      <div id="import-news" aria-live="polite">
        <p>
          Read {counted(board.ladders.length, "ladder")} and {counted(board.snakes.length, "snake")}{" "}
          on {board.size} squares, in {counted(board.columns, "column")}.{" "}
          {SIZE_SOURCES[reading.sizeSource]}
        </p>
        {board.squares.length > 0 && <p>With {counted(board.squares.length, "special square")}.</p>}
        {reading.rules && <p>Its name and its rules come with it.</p>}
        {doubts > 0 && <p>Check {counted(doubts, "jump")} marked “Not sure”.</p>}
      </div>
      <div class="beside">
        <Board board={board} title="The board that was read" style={editor.style} />
        <div>
          <ul aria-label="Jumps that were read">
            {read.map((jump) => (
              <li key={jump.from} class={jump.sure ? undefined : "doubtful"}>
                <b>
                  {jump.from} → {jump.to}
                </b>
                <span>
                  Line {jump.line}: <q>{jump.text}</q>
                </span>
                {!jump.sure && (
                  <button
                    type="button"
                    onClick={() =>
                      setReading(
                        withJumps(
                          reading,
                          read.filter((other) => other !== jump),
                        ),
                      )
                    }
                  >
                    Not sure: drop {jump.from} → {jump.to}
                  </button>
                )}
              </li>
            ))}
          </ul>
          {unused.length > 0 && <h3>Passed over</h3>}
          <ul aria-label="Passed over">
            {unused.map((quote) => (
              <li key={`${quote.line} ${quote.text}`}>
                <span>
                  Line {quote.line}: <q>{quote.text}</q>
                </span>
                {pairsIn(quote, reading).map((pair) => (
                  <button
                    key={pair.from}
                    type="button"
                    onClick={() =>
                      setReading(withJumps(reading, [...read, { ...quote, ...pair, sure: false }]))
                    }
                  >
                    Add {pair.from} → {pair.to}
                  </button>
                ))}
              </li>
            ))}
          </ul>
        </div>
      </div>
      <div class="row">
        <button type="button" class="primary" onClick={() => onUse(reading)}>
          Use this board
        </button>
        <button type="button" onClick={onCancel}>
          Keep mine
        </button>
      </div>
    </dialog>
  );
}
