import { setTimeout as sleep } from "node:timers/promises";

const API = "http://127.0.0.1:3000";
const { game, tokens } = await (await fetch(`${API}/v1/games`, { method: "POST" })).json();

async function roll(key: string, expectedMoveCount: number) {
  for (let attempt = 0; attempt < 5; attempt++) {
    let seconds = 2 ** attempt;
    try {
      const response = await fetch(`${API}/v1/games/${game.id}/rolls`, {
        method: "POST",
        headers: {
          Authorization: `Bearer ${tokens.host}`,
          "Content-Type": "application/json",
          "Idempotency-Key": key,
        },
        body: JSON.stringify({ expectedMoveCount }),
        signal: AbortSignal.timeout(5000),
      });
      if (response.status < 500 && response.status !== 429)
        return { headers: response.headers, body: await response.json() };
      seconds = Number(response.headers.get("Retry-After") ?? seconds);
    } catch {
      // The roll may or may not have been made. The key makes it safe to ask again.
    }
    await sleep(seconds * 1000);
  }
  throw new Error("The server did not answer.");
}

const key = crypto.randomUUID();
console.log((await roll(key, 0)).body.moves[0].text);
// As if that answer had been lost: the same key gets it again, and nothing is rolled.
console.log("Idempotent-Replayed:", (await roll(key, 0)).headers.get("Idempotent-Replayed"));
