import { useEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../api/types.ts";
import { Form } from "../components/fields.tsx";
import { type Playback, THROW_MS } from "./playback.ts";

/** By face: which places of a 3 × 3 grid have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const MOST_BUTTONS = 12;

/** With more than six sides it shows numbers, and before the first roll a question mark. */
function Face({ face, sides }: { face?: number; sides: number }) {
  const pips = face !== undefined && sides <= 6 && PIPS[face];
  return (
    <svg class="face" viewBox="0 0 60 60" aria-hidden="true">
      <rect x="1" y="1" width="58" height="58" rx="12" />
      {pips ? (
        pips.map((place) => (
          <circle
            key={place}
            cx={16 + (place % 3) * 14}
            cy={16 + Math.floor(place / 3) * 14}
            r="5.5"
          />
        ))
      ) : (
        <text x="30" y="41" text-anchor="middle">
          {face ?? "?"}
        </text>
      )}
    </svg>
  );
}

export function RollButton({ table, onRoll }: { table: Playback; onRoll(): void }) {
  const { diceCount, sides } = table.live.variant.rules;
  const thrown = table.thrown.value;
  const faces = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (!table.isCaughtUp && table.stage.animator())
      faces.current?.animate({ rotate: ["-90deg", "12deg", "0deg"] }, THROW_MS * 0.6);
  }, [thrown]);
  return (
    <button type="button" id="roll" aria-disabled={!table.canRoll} onClick={onRoll}>
      <span class="faces" ref={faces}>
        {[0, 1].slice(0, diceCount).map((die) => (
          <Face key={die} face={thrown?.faces[die]} sides={sides} />
        ))}
      </span>
      Roll
    </button>
  );
}

/** For saying what real dice showed, one die at a time. */
export function RealDice(props: {
  rules: Rules;
  isReady: boolean;
  onThrow(faces: number[]): Promise<void>;
}) {
  const {
    rules: { sides, diceCount, weights },
    isReady,
    onThrow,
  } = props;
  const [first, setFirst] = useState<number>();
  const label =
    diceCount === 1
      ? "Your die"
      : first === undefined
        ? "First die"
        : `Second die, after a ${first}`;
  async function pick(face: number) {
    if (!isReady) return;
    if (diceCount === 2 && first === undefined) return setFirst(face);
    setFirst(undefined);
    await onThrow(first === undefined ? [face] : [first, face]);
  }
  if (sides > MOST_BUTTONS)
    return (
      <Form class="row real-dice" onSubmit={({ face }) => pick(Number(face))}>
        <label>
          {label}
          <input name="face" type="number" required min={1} max={sides} />
        </label>
        <button type="submit" class="primary" aria-disabled={!isReady}>
          Move
        </button>
      </Form>
    );
  const faces = Array.from({ length: sides }, (_, index) => index + 1).filter(
    (face) => weights[face - 1] !== 0,
  );
  return (
    <fieldset class="real-dice">
      <legend class="quiet">{label}</legend>
      {faces.map((face) => (
        <button
          key={face}
          type="button"
          aria-label={String(face)}
          aria-disabled={!isReady}
          onClick={() => pick(face)}
        >
          <Face face={face} sides={sides} />
        </button>
      ))}
    </fieldset>
  );
}
