import { spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { BASE_MARK } from "./base-path.ts";

const COMMAND = fileURLToPath(new URL("../../dist/main.js", import.meta.url));

/** Runs the built server beside Astro, so that every board and figure in a page comes from the API. */
export function apiServer(): AstroIntegration {
  const stopping = new AbortController();
  const stop = () => stopping.abort();
  return {
    name: "api-server",
    hooks: {
      "astro:config:setup": async ({ command, config, updateConfig }) => {
        if (command !== "build" && command !== "dev") return;
        process.once("exit", stop);
        const url = await start(stopping.signal);
        // With no --base, the site is for our own server, which may itself be under a path.
        const isOurs = command === "build" && config.base === "/";
        if (isOurs) updateConfig({ base: `${BASE_MARK}/` });
        const ownApi = isOurs ? BASE_MARK : "/";
        const inBrowser = process.env.SITE_API_URL || (command === "dev" ? url : ownApi);
        const define = {
          "import.meta.env.BUILD_API_URL": JSON.stringify(url),
          "import.meta.env.BROWSER_API_URL": JSON.stringify(inBrowser),
          "import.meta.env.HAS_OWN_SERVER": JSON.stringify(inBrowser === BASE_MARK),
        };
        updateConfig({ vite: { define } });
      },
      "astro:build:generated": stop,
      "astro:server:done": stop,
    },
  };
}

function start(signal: AbortSignal): Promise<string> {
  const { stderr } = spawn(process.execPath, [COMMAND], {
    env: { PORT: "0", DATABASE_URL: ":memory:", RATE_LIMIT: "0" },
    stdio: ["ignore", "ignore", "pipe"],
    signal,
  }).on("error", () => {});
  return new Promise((resolve, reject) => {
    let output = "";
    stderr.on("data", (text) => {
      output += text;
      const url = /running at (\S+)\n/.exec(output)?.[1];
      if (url) resolve(url);
    });
    stderr.on("close", () =>
      reject(new Error(`The site needs the server: run \`npm run build:server\`.\n${output}`)),
    );
  });
}
