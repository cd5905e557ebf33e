import { useEffect, useRef } from "preact/hooks";
import { Button } from "../components/Button.tsx";
import { t } from "../language.ts";
import type { GameTable } from "./game-table.ts";
import { THROW_MS } from "./stage.ts";

/** By face: which places of a 3 × 3 grid have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** With more than six sides it shows numbers, and before the first roll a question mark. */
export function Face({ face, sides }: { face?: number; sides: number }) {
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

export function RollButton({ table, onRoll }: { table: GameTable; onRoll(): void }) {
  const { live, playback } = table;
  const { diceCount, sides } = live.variant.rules;
  const showing = playback.showing.value?.move;
  const thrown = showing ?? live.moves.value[playback.shown.value - 1];
  const faces = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (showing && playback.stage.animator())
      faces.current?.animate({ rotate: ["-90deg", "12deg", "0deg"] }, THROW_MS * 0.6);
  }, [showing]);
  return (
    <Button id="roll" aria-disabled={!table.canRoll} onClick={onRoll}>
      <span class="faces" ref={faces}>
        {[0, 1].slice(0, diceCount).map((die) => (
          <Face key={die} face={thrown?.faces[die]} sides={sides} />
        ))}
      </span>
      {t("play.roll")}
    </Button>
  );
}
