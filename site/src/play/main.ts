import { button, input, onButton, region, render, reveal, select } from "../dom.ts";
import { enableCopying } from "../share-link.ts";
import { remembered } from "../storage.ts";
import { checkDice } from "./check-dice.ts";
import { Lobby } from "./lobby.ts";
import { linkedSession } from "./session.ts";
import { attempt } from "./trouble.ts";

const lobby = new Lobby();
const friends = region("friends");

for (const id of ["counting", "hints"]) {
  const choice = remembered<boolean>(`snakes-and-ladders.${id}`);
  input(id).checked = choice.read() ?? false;
  input(id).addEventListener("change", () => {
    choice.write(input(id).checked);
    if (!input("counting").checked) lobby.table?.stopAsking();
    lobby.table?.refresh();
  });
}

onButton(region("counts"), "players", (count) => {
  if (!lobby.table || count !== lobby.playerCount) lobby.newGame(count);
});
select("variant").addEventListener("change", () => lobby.newGame());
select("people").addEventListener("change", () =>
  lobby.newGame(Math.max(lobby.playerCount, Number(select("people").value))),
);
button("new-game").addEventListener("click", () => lobby.newGame());
button("back").addEventListener("click", () => lobby.goBack());
button("rematch").addEventListener("click", () => lobby.rematch());
button("roll").addEventListener("click", () => {
  const { table } = lobby;
  if (table) attempt(() => table.roll());
  else lobby.resume();
});
button("check").addEventListener("click", () => {
  if (!lobby.table) return;
  const { game, session, variant, moves } = lobby.table.live;
  const verdict = checkDice(game.dice.secret ?? "", session.commitment ?? "", variant.rules, moves);
  render(region("verdict"), verdict);
  reveal(region("verdict"));
});

// Each of these buttons replaces itself, so the focus is handed to what takes its place.
onButton(friends, "invite", async (seat) => {
  await attempt(() => lobby.table?.live.invite(seat));
  friends.querySelector<HTMLElement>(`:has(+ [data-dismiss="${seat}"]) [data-copy]`)?.focus();
});
onButton(friends, "dismiss", async (seat) => {
  await attempt(() => lobby.table?.live.handToComputer(seat));
  friends.querySelector<HTMLElement>(`[data-invite="${seat}"]`)?.focus();
});
enableCopying(friends);
addEventListener("hashchange", () => linkedSession() && lobby.resume());
lobby.resume();
