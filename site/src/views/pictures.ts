import { boardSvg, type Picture } from "../../../api/drawing/board-svg.ts";
import { PAWN_RADIUS, pawnSvg } from "../../../api/drawing/pawns.ts";
import { html, raw } from "./markup.ts";

export const boardPicture = (picture: Picture) =>
  html`<div class="board not-content">${raw(boardSvg(picture))}</div>`;

const PAWN_BOX = [-1, -1, 2, 2].map((radii) => radii * PAWN_RADIUS).join(" ");

export const pawnIcon = (seat: number) =>
  html`<svg class="pawn-icon" viewBox="${PAWN_BOX}" aria-hidden="true">${raw(pawnSvg(seat))}</svg>`;
