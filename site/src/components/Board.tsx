import type { Ref } from "preact";
import { useMemo } from "preact/hooks";
import { boardSvg, type Picture } from "../../../api/drawing/board-svg.ts";
import { PAWN_RADIUS, pawnSvg } from "../../../api/drawing/pawns.ts";
import { t } from "../language.ts";

/** The server's own drawing, which escapes every piece of users' text. */
export function Board({ frame, ...picture }: Picture & { frame?: Ref<HTMLDivElement> }) {
  const svg = useMemo(() => boardSvg(picture, t), [JSON.stringify(picture)]);
  return <div class="board not-content" ref={frame} dangerouslySetInnerHTML={{ __html: svg }} />;
}

const PAWN_BOX = [-1, -1, 2, 2].map((radii) => radii * PAWN_RADIUS).join(" ");

export function PawnIcon({ seat }: { seat: number }) {
  return (
    <svg
      class="pawn-icon"
      viewBox={PAWN_BOX}
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: pawnSvg(seat) }}
    />
  );
}
