import { createRequire } from "node:module";
import { PICTURE_FONT } from "../../drawing/board-svg.ts";

/** Uses a packaged font and none of the host's, so a picture is the same everywhere. */
export async function renderPng(svg: string): Promise<Uint8Array> {
  const { Resvg } = await import("@resvg/resvg-js");
  const fontFile = createRequire(import.meta.url).resolve(
    "dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf",
  );
  const font = { loadSystemFonts: false, fontFiles: [fontFile], defaultFontFamily: PICTURE_FONT };
  return new Resvg(svg, { font }).render().asPng();
}
