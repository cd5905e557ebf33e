import type { AstroUserConfig } from "astro";

const PARSER = "@formatjs/icu-messageformat-parser";

type Plugin = NonNullable<NonNullable<AstroUserConfig["vite"]>["plugins"]>[number];

/** A page's messages come parsed, so the browser gets the library's own stub for its parser. */
export const noMessageParser: Plugin = {
  name: "no-message-parser",
  enforce: "pre",
  resolveId(source, importer, { ssr }) {
    return source === PARSER && !ssr ? this.resolve(`${PARSER}/no-parser.js`, importer) : null;
  },
};
