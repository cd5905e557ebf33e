import { hash } from "node:crypto";
import { type Picture, sizeOf } from "../../drawing/board-svg.ts";
import type { Variant } from "../../engine/variant.ts";
import { DEFAULT_LANGUAGE, type Language } from "../../languages/languages.ts";
import { createCache } from "../../load/cache.ts";
import type { Client } from "../../load/client.ts";
import { CACHE_BYTES } from "../../load/limits.ts";
import { type BandedPng, isLarge } from "../../pictures/png-bands.ts";
import type { Work } from "../../work/work.ts";

export type PictureFormat = "svg" | "png";
export type PictureOptions = Pick<Picture, "positions" | "width" | "style" | "legend"> & {
  language?: Language;
};

export function createPictures(work: Work) {
  const pictures = createCache<Uint8Array>(CACHE_BYTES.pictures, (bytes) => bytes.length);
  const backgrounds = createCache<BandedPng>(CACHE_BYTES.emptyBoards, ({ bands }) =>
    bands.reduce((bytes, { deflated }) => bytes + deflated.length, 0),
  );

  return (client: Client, format: PictureFormat, variant: Variant, options: PictureOptions) => {
    const { id, board, name: title } = variant;
    const { positions = [], width, style, legend, language = DEFAULT_LANGUAGE } = options;
    const key = hash(
      "sha256",
      JSON.stringify([format, id, positions, width, style, legend, language]),
    );
    const picture = { board, title, ...options };
    const traits = { isBulky: format === "png" && isLarge(sizeOf(picture).pixels) };
    // A legend has names, which may be erased, and a route beneath the pawns. So nothing is kept.
    if (legend) return work.run(client, format, key, picture, traits);
    return pictures(key, async () => {
      if (format === "svg") return work.run(client, "svg", key, picture);
      // Otherwise a board is drawn once, and only the pawns for each move.
      const boardKey = `${id} ${width} ${style} ${language}`;
      const empty = await backgrounds(boardKey, () =>
        work.run(client, "emptyBoard", boardKey, { ...picture, positions: [] }, traits),
      );
      return work.run(client, "addPawns", key, {
        empty,
        grid: board,
        positions,
        isOutline: style === "outline",
      });
    });
  };
}
