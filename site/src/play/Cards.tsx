import { PawnIcon } from "../components/Board.tsx";
import { t } from "../language.ts";
import type { GameTable } from "./game-table.ts";
import { textOn } from "./words.ts";

/** What is written on the squares where pawns stand, the latest to move first. */
export function Cards({ table: { live, playback } }: { table: GameTable }) {
  const { positions } = playback.state.value;
  const showing = playback.showing.value?.move;
  const walking = showing && showing.seq > playback.shown.value ? showing.seat : undefined;
  const standing = [...positions.keys()].filter((seat) => seat !== walking);
  const latest = live.moves.value[playback.shown.value - 1]?.to;
  const squares = [...new Set(standing.map((seat) => positions[seat] ?? 0))]
    .filter((square) => textOn(live, square))
    .sort((a, b) => Number(b === latest) - Number(a === latest));
  return (
    <div class="cards across">
      {squares.map((square) => (
        <p key={square}>
          {standing
            .filter((seat) => positions[seat] === square)
            .map((seat) => (
              <PawnIcon key={seat} seat={seat} />
            ))}{" "}
          <small>{t("play.cardOn", { square })}</small> <b dir="auto">{textOn(live, square)}</b>
        </p>
      ))}
    </div>
  );
}
