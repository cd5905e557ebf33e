import { useEffect, useState } from "preact/hooks";
import { MAX_PLAYERS } from "../../../api/engine/seats.ts";
import { languageOf } from "../../../api/languages/languages.ts";
import { rethrowIfRetryable } from "../api/client.ts";
import { useTrouble } from "../api/trouble.ts";
import { Button } from "../components/Button.tsx";
import { Alert } from "../components/fields.tsx";
import { t } from "../language.ts";
import { rememberedInTab } from "../storage.ts";
import { askedVariant, pageAt } from "../views/links.ts";
import { createSession } from "./calls.ts";
import { GameTable } from "./game-table.ts";
import { LiveGame } from "./live-game.ts";
import type { Session } from "./session.ts";
import { OWN_STREAM } from "./source.ts";
import { Table } from "./Table.tsx";

/** A visitor against computers, on another site. It never opens a game from this site's other pages. */
export function Embed({ usualVariant }: { usualVariant: string }) {
  const query = new URLSearchParams(location.search);
  const kept = rememberedInTab<Session>(`snakes-and-ladders.embedded ${query}`);
  const [table, setTable] = useState<GameTable>();
  const trouble = useTrouble();

  async function sitDown(session: Session): Promise<boolean> {
    const live = await LiveGame.open(session, OWN_STREAM);
    kept.write(session);
    table?.close();
    setTable(new GameTable(live));
    return true;
  }

  async function start(): Promise<void> {
    const players = Math.min(Math.max(1, Number(query.get("players")) || 2), MAX_PLAYERS);
    const variant = askedVariant() ?? usualVariant;
    const entrants = Array.from({ length: players }, (_, seat) => ({
      name: "",
      isComputer: seat > 0,
    }));
    await sitDown(
      await createSession({ variant, players, hasRealDice: false, finish: "first" }, entrants),
    );
  }

  const arrive = () =>
    trouble.attempt(async () => {
      const earlier = kept.read();
      if (!(earlier && (await sitDown(earlier).catch(rethrowIfRetryable)))) await start();
    });
  useEffect(() => {
    const language = languageOf(query.get("lang") ?? "") ?? t.language;
    if (language === t.language) void arrive();
    else location.replace(pageAt("embed/", language) + location.search);
  }, []);

  if (!table) {
    const message = trouble.message.value;
    return (
      <div class="card column">
        <Alert message={message} />
        {message ? <Button onClick={arrive}>{t("play.tryAgain")}</Button> : t("play.settingUp")}
      </div>
    );
  }
  const again = (
    <Button class="primary" onClick={() => trouble.attempt(start)}>
      {t("play.newGame")}
    </Button>
  );
  return <Table table={table} trouble={trouble} ending={again} />;
}
