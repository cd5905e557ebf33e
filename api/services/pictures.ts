import { LRUCache } from "lru-cache";
import { pawnPatches } from "../drawing/pawns.ts";
import type { Variant } from "../engine/variant.ts";
import { createCache, MEGABYTE } from "./cache.ts";
import type { Client } from "./client.ts";
import type { Raster } from "./work/rasterize.ts";
import type { StopRequest } from "./work/scheduler.ts";
import type { Work } from "./work/work.ts";

export type PictureFormat = "svg" | "png";

export function createPictures(work: Work) {
  const pictures = createCache<Uint8Array>(8 * MEGABYTE, (bytes) => bytes.length);
  // A board is drawn once, and only the pawns for each move.
  const emptyBoards = new LRUCache<string, Raster, () => Promise<Raster>>({
    maxSize: 32 * MEGABYTE,
    sizeCalculation: ({ bulk }) => bulk.length,
    fetchMethod: (_id, _stale, { context: draw }) => draw(),
    ignoreFetchAbort: true,
  });

  return (client: Client, format: PictureFormat, variant: Variant, positions: number[] = []) => {
    const { id, board, name: title } = variant;
    const key = `${format} ${id} ${positions}`;
    // One job, so that no raster is held while it waits in line.
    const drawPng = async (stop: StopRequest) => {
      const context = () => work.task("raster", { board, title })(stop);
      const raster = await emptyBoards.forceFetch(id, { context });
      return encodePng(raster, pawnPatches(board, positions, raster));
    };
    return pictures(key, () =>
      format === "svg"
        ? work.run(client, "svg", key, { board, title, positions })
        : work.schedule(client, key, drawPng),
    );
  };
}

async function encodePng(
  { width, height, bulk }: Raster,
  patches: ReturnType<typeof pawnPatches>,
): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  return sharp(bulk, { raw: { width, height, channels: 4, premultiplied: true } })
    .composite(patches.map(({ svg, left, top }) => ({ input: Buffer.from(svg), left, top })))
    .png({ compressionLevel: 3 })
    .toBuffer();
}
