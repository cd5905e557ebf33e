import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "vitest";
import { freePort } from "./process.ts";
import { atEnd } from "./scratch.ts";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** Safari's engine, from WebKitGTK, on a screen of its own and driven over WebDriver. */
export async function startWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"]);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
    env: { ...process.env, DISPLAY: `:${Number(display)}` },
    stdio: "ignore",
  });

  async function command(method, path, json) {
    const body = json && JSON.stringify(json);
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  }

  let session;
  atEnd(async () => {
    if (session) await command("DELETE", session);
    driver.kill();
    screen.kill();
  });
  await expect.poll(() => command("GET", "/status")).toBeDefined();
  session = `/session/${(await command("POST", "/session", { capabilities: {} })).sessionId}`;
  const post = (path, json = {}) => command("POST", session + path, json);
  return {
    open: (url) => post("/url", { url }),
    run: (script) => post("/execute/sync", { script: `return (${script})()`, args: [] }),
    async click(selector) {
      const found = await post("/element", { using: "css selector", value: selector });
      await post(`/element/${found[ELEMENT]}/click`);
    },
  };
}
