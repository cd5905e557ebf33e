import type { Resvg } from "@resvg/resvg-js";
import { collectNow } from "./garbage.ts";
import { isLarge, type Pixels } from "./png-bands.ts";

function pixelsOf(resvg: Resvg): Pixels {
  const { width, height, pixels } = resvg.render();
  return { width, height, pixels };
}

/** The libraries are loaded late, since many threads never draw. */
export async function rasterize(svg: string, extraFonts: string[] = []): Promise<Pixels> {
  const { Resvg } = await import("@resvg/resvg-js");
  const shapes = svg.includes("<text")
    ? (await import("./lettering.ts")).withTextAsPaths(svg, extraFonts)
    : svg;
  const image = pixelsOf(new Resvg(shapes, { font: { loadSystemFonts: false } }));
  // These are a copy, and resvg keeps its own until they are collected.
  if (isLarge(image)) await collectNow();
  return image;
}
