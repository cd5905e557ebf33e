const API = "http://127.0.0.1:3000";

async function post(path: string, headers = {}) {
  const response = await fetch(API + path, { method: "POST", headers });
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail);
  return body;
}

// Create a game: you, then the computer.
const { game, tokens } = await post("/v1/games");
const signed = { Authorization: `Bearer ${tokens.host}` };

// Roll until somebody wins. Each answer has the computer's moves too.
for (let status = game.status; status === "active"; ) {
  const update = await post(`/v1/games/${game.id}/rolls`, signed);
  for (const move of update.moves) console.log(move.text);
  status = update.game.status;
}
