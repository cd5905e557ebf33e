import { unescapeText } from "../drawing/text.ts";
import { EM, shape } from "./shaping.ts";

const GROUP_OR_TEXT = /<g\b([^>]*)>|<\/g>|<text\b([^>]*)>([^<]*)<\/text>/g;
/** The share of a line that lies to the left of its x. */
const ANCHORS: Record<string, number> = { middle: 0.5, end: 1 };

/**
 * Turns each <text> of one of our own pictures into a <path>. resvg can draw text itself, but it
 * garbles Devanagari, and any line that needs two fonts.
 */
export function withTextAsPaths(svg: string, extraFonts: string[]): string {
  const groups: string[] = [];
  return svg.replace(GROUP_OR_TEXT, (tag, group?: string, own?: string, text = "") => {
    if (own === undefined) {
      if (group === undefined) groups.shift();
      else groups.unshift(group);
      return tag;
    }
    // The nearest comes first, and so wins.
    const attributes = own + groups.join("");
    const attribute = (name: string) => attributes.split(` ${name}="`)[1]?.split('"')[0] ?? "";
    const { glyphs, width } = shape(unescapeText(text), extraFonts);
    const scale = Number(attribute("font-size")) / EM;
    const left = Number(attribute("x")) - width * scale * (ANCHORS[attribute("text-anchor")] ?? 0);
    const baseline = Number(attribute("y"));
    const steps = glyphs.flatMap(({ outline, x, y }) =>
      outline.map(({ type, values }) => {
        const placed = values.map((value, index) =>
          index % 2 ? baseline - (y + value) * scale : left + (x + value) * scale,
        );
        return type + placed.map((value) => Math.round(value * 100) / 100).join(" ");
      }),
    );
    return `<path${own} d="${steps.join("")}"/>`;
  });
}
