import { type ApiError, asApiError } from "../api/client.ts";
import {
  askedVariant,
  button,
  input,
  onButton,
  region,
  render,
  select,
  showVariant,
} from "../dom.ts";
import { enableCopying } from "../share-link.ts";
import { remembered } from "../storage.ts";
import { createSession } from "./calls.ts";
import { LiveGame } from "./live-game.ts";
import { keepSession, linkedSession, type Session, storedSession } from "./session.ts";
import { Table } from "./table.ts";

const variantMenu = select("variant");
const peopleMenu = select("people");
const countButtons = [...region("counts").querySelectorAll("button")];

let table: Table | undefined;
let playerCount = 2;
/** Changes of game run one after another, so that the last one asked for is the one shown. */
let changing = Promise.resolve();

function complain({ problem, isPassing }: ApiError): void {
  const explanations: Record<string, string> = {
    unauthorized: "This link no longer has a seat in the game. Ask for a new one.",
    "not-found": "That game or board is not on this server. Check the link, or start a new game.",
  };
  const offline = "The server cannot be reached. Nothing is lost: try again in a moment.";
  const message = problem && !isPassing ? (explanations[problem.code] ?? problem.detail) : offline;
  render(region("trouble"), message);
}

async function attempt(action: () => unknown): Promise<void> {
  render(region("trouble"), "");
  try {
    await action();
  } catch (error) {
    complain(asApiError(error));
  }
}

function changeGame(action: () => Promise<void>): void {
  changing = changing
    .then(() => attempt(action))
    .catch(reportError)
    .then(showSettings);
}

function showSettings(): void {
  if (!table) return;
  const { game, session, variant } = table.live;
  playerCount = game.players.length;
  for (const count of countButtons)
    count.ariaPressed = String(Number(count.dataset.players) === playerCount);
  showVariant(variantMenu, variant);
  peopleMenu.value = String(Math.max(1, session.seats.length));
}

async function sitDown(session: Session): Promise<void> {
  const live = await LiveGame.open(session);
  table?.close();
  keepSession(session);
  const seated = new Table(live);
  live.onChange = () => {
    render(region("trouble"), "");
    seated.playOn();
  };
  live.onTrouble = complain;
  table = seated;
}

function newGame(players = playerCount, variant = variantMenu.value): void {
  const people = Number(peopleMenu.value);
  changeGame(async () => {
    const earlier = table?.live;
    await sitDown(await createSession(variant, players, people));
    // The new game does not wait on the old one.
    earlier?.leave().catch(asApiError);
  });
}

async function rematch({ session, game, calls }: LiveGame): Promise<void> {
  const gameId = game.rematchId ?? (await calls.rematch()).game.id;
  await sitDown({ ...session, gameId, commitment: undefined });
  button("roll").focus();
}

/** Opens the game in the address, else the one that was being played, else a new one. */
function resume(): void {
  const linked = linkedSession();
  const variant = askedVariant();
  const session = linked ?? storedSession();
  if (!session) {
    newGame(playerCount, variant);
    return;
  }
  changeGame(async () => {
    try {
      await sitDown(session);
    } catch (error) {
      if (linked || asApiError(error).isPassing) throw error;
    }
    const isWanted = table && (!variant || table.live.variant.id === variant);
    if (!linked && !isWanted) newGame(playerCount, variant);
  });
}

for (const id of ["counting", "hints"]) {
  const choice = remembered<boolean>(`snakes-and-ladders.${id}`);
  input(id).checked = choice.read() ?? false;
  input(id).addEventListener("change", () => {
    choice.write(input(id).checked);
    if (!input("counting").checked) table?.stopAsking();
    table?.refresh();
  });
}

onButton(region("counts"), "players", (count) => {
  if (count !== table?.live.game.players.length) newGame(count);
});
variantMenu.addEventListener("change", () => newGame());
peopleMenu.addEventListener("change", () =>
  newGame(Math.max(playerCount, Number(peopleMenu.value))),
);
button("new-game").addEventListener("click", () => newGame());
button("roll").addEventListener("click", () => (table ? attempt(() => table?.roll()) : resume()));
button("rematch").addEventListener("click", () => {
  const live = table?.live;
  if (live) changeGame(() => rematch(live));
});
button("check").addEventListener("click", async () => {
  if (!table) return;
  const { game, session, variant, moves } = table.live;
  const { checkDice } = await import("./check-dice.ts");
  const verdict = checkDice(game.dice.secret ?? "", session.commitment ?? "", variant.rules, moves);
  render(region("verdict"), verdict);
});

// Each of these buttons replaces itself, so the focus is handed to what takes its place.
onButton(region("friends"), "invite", async (seat) => {
  await attempt(() => table?.live.invite(seat));
  const copy = `:has(+ [data-dismiss="${seat}"]) [data-copy]`;
  region("friends").querySelector<HTMLElement>(copy)?.focus();
});
onButton(region("friends"), "dismiss", async (seat) => {
  await attempt(() => table?.live.handToComputer(seat));
  region("friends").querySelector<HTMLElement>(`[data-invite="${seat}"]`)?.focus();
});
enableCopying(region("friends"));
addEventListener("hashchange", () => linkedSession() && resume());
resume();
