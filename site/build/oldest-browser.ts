import type { AstroIntegration } from "astro";

/** What an old iPad has. `test/browser/old-safari.test.ts` holds the site to it. */
export const OLDEST_SAFARI = "15.4";

/** Has newer syntax, nested CSS included, rewritten for the oldest browser. */
export function oldestBrowser(): AstroIntegration {
  const browsers = [`safari${OLDEST_SAFARI}`, `ios${OLDEST_SAFARI}`];
  return {
    name: "oldest-browser",
    hooks: {
      "astro:build:setup": ({ target, updateConfig }) => {
        // Pages' style sheets come from the server's build.
        const scripts = target === "client" ? { target: browsers } : {};
        updateConfig({ build: { cssTarget: browsers, ...scripts } });
      },
    },
  };
}
