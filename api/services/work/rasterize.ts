import { createRequire } from "node:module";
import { PICTURE_FONT } from "../../drawing/board-svg.ts";
import type { Pixels } from "./png-bands.ts";

const FONT_FILE = createRequire(import.meta.url).resolve(
  "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
);

/** Uses a packaged font and none of the host's, so a picture is the same everywhere. */
export async function rasterize(svg: string): Promise<Pixels> {
  const { Resvg } = await import("@resvg/resvg-js");
  const fontFiles = svg.includes("<text") ? [FONT_FILE] : [];
  const font = { loadSystemFonts: false, fontFiles, defaultFontFamily: PICTURE_FONT };
  const { width, height, pixels } = new Resvg(svg, { font }).render();
  return { width, height, pixels };
}
