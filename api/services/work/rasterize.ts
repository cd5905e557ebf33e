import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { PICTURE_FONT } from "../../drawing/board-svg.ts";

export interface Raster {
  width: number;
  height: number;
  /** Red, green, blue and alpha, row by row, with the colours multiplied by the alpha. */
  bulk: Uint8Array;
}

const packaged = (name: string) => readFileSync(createRequire(import.meta.url).resolve(name));

/** Uses a packaged font and none of the host's, so a picture is the same everywhere. */
async function loadRenderer() {
  const { initWasm, Resvg } = await import("@resvg/resvg-wasm");
  await initWasm(packaged("@resvg/resvg-wasm/index_bg.wasm"));
  const fontBuffers = [packaged("dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf")];
  return (svg: string) =>
    new Resvg(svg, { font: { fontBuffers, defaultFontFamily: PICTURE_FONT } });
}

let loading: ReturnType<typeof loadRenderer> | undefined;

export async function rasterize(svg: string): Promise<Raster> {
  loading ??= loadRenderer();
  const renderer = (await loading)(svg);
  const image = renderer.render();
  const raster = { width: image.width, height: image.height, bulk: image.pixels };
  // The garbage collector cannot see their megabytes, and so would be in no hurry.
  image.free();
  renderer.free();
  return raster;
}
