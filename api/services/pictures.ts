import type { Variant } from "../engine/variant.ts";
import { createCache, MEGABYTE } from "./cache.ts";
import type { Client } from "./client.ts";
import type { BandedPng } from "./work/png-bands.ts";
import type { Work } from "./work/work.ts";

export type PictureFormat = "svg" | "png";

export function createPictures(work: Work) {
  const pictures = createCache<Uint8Array>(4 * MEGABYTE, (bytes) => bytes.length);
  const emptyBoards = createCache<BandedPng>(8 * MEGABYTE, ({ bands }) =>
    bands.reduce((bytes, { deflated }) => bytes + deflated.length, 0),
  );

  return (client: Client, format: PictureFormat, variant: Variant, positions: number[] = []) => {
    const { id, board, name: title } = variant;
    const key = `${format} ${id} ${positions}`;
    return pictures(key, async () => {
      if (format === "svg") return work.run(client, "svg", key, { board, title, positions });
      // A board is drawn once, and only the pawns for each move.
      const empty = await emptyBoards(id, () =>
        work.run(client, "emptyBoard", id, { board, title }),
      );
      return work.run(client, "png", key, { empty, grid: board, positions });
    });
  };
}
