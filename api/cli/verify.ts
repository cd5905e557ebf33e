import { openStore } from "../../db/open.ts";
import type { Config } from "../config.ts";
import { PACKAGE_ROOT } from "../package-info.ts";
import { verifyGames } from "../services/verify.ts";

export async function verify(config: Config): Promise<void> {
  const store = await openStore(config.DATABASE_URL, PACKAGE_ROOT, { migrate: false });
  try {
    const progress = progressMeter(await store.countGames());
    let checked = 0;
    let damaged = 0;
    for await (const { id, fault } of verifyGames(store)) {
      if (fault) {
        damaged++;
        progress.clear();
        console.log(`Game ${id}: ${fault}.`);
      }
      progress.show(++checked);
    }
    progress.clear();
    console.log(
      `Checked ${checked} ${checked === 1 ? "game" : "games"}: ${damaged === 0 ? "all sound" : `${damaged} damaged`}.`,
    );
    if (damaged > 0) process.exitCode = 1;
  } finally {
    await store.close();
  }
}

/** One line that rewrites itself on a terminal, and a line every few seconds in a log. */
function progressMeter(total: number) {
  const { stderr } = process;
  const clear = () => stderr.isTTY && stderr.write("\r\x1b[K");
  let due = 0;
  return {
    clear,
    show(checked: number) {
      if (Date.now() < due) return;
      due = Date.now() + (stderr.isTTY ? 100 : 5000);
      clear();
      stderr.write(`Checking game ${checked} of ${total}${stderr.isTTY ? "" : "\n"}`);
    },
  };
}
