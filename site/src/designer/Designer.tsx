import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Variant } from "../api/types.ts";
import { Button } from "../components/Button.tsx";
import { Chart } from "../components/Chart.tsx";
import { ConfirmDialog } from "../components/Confirm.tsx";
import { Headlines } from "../components/Figures.tsx";
import { LocalAddressNote, ShareLink } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { askedVariant, boardLink, pageAt, pageFor } from "../views/links.ts";
import { Canvas } from "./Canvas.tsx";
import { trimmed } from "./draft.ts";
import { Editor } from "./editor.ts";
import { Import } from "./Import.tsx";
import { Maker } from "./Maker.tsx";
import { Paper, Sheet } from "./Paper.tsx";
import { JumpTable, Settings } from "./Settings.tsx";
import { ChosenSquare, ManySquares } from "./Squares.tsx";
import { StartAgain } from "./StartAgain.tsx";
import "./designer.css";

/** The rest are marked where they are, and are spelt out as these are put right. */
const MOST_FAULTS = 2;
const TOOLS = {
  jumps: ["designer.tool.jumps", "designer.tool.jumpsHint"],
  squares: ["designer.tool.squares", "designer.tool.squaresHint"],
} as const;

function openEditor(builtIn: Variant[]): Editor {
  const editor = new Editor(builtIn);
  const asked = askedVariant();
  if (asked) void editor.open(asked);
  return editor;
}

export function Designer({ builtIn }: { builtIn: Variant[] }) {
  const [editor] = useState(() => openEditor(builtIn));
  const tool = editor.tool.value;
  const chosen = editor.chosen.value;
  const odds = editor.odds.value;
  // The address names a stored board only for as long as that is the one shown, or on its way.
  const addressed = editor.awaited.value ?? editor.savedId;
  useLayoutEffect(
    () =>
      history.replaceState(
        null,
        "",
        addressed ? pageFor("designer", addressed) : pageAt("designer/"),
      ),
    [addressed],
  );
  useEffect(() => {
    addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, target }) => {
      if (!(ctrlKey || metaKey) || (target instanceof Element && target.matches("input, textarea")))
        return;
      if (key.toLowerCase() === "z" || key === "y") editor.travel(shiftKey || key === "y" ? 1 : -1);
    });
  }, []);
  function pick(name: keyof typeof TOOLS) {
    editor.tool.value = name;
    editor.chosen.value = undefined;
    editor.news.value = "";
  }

  return (
    <>
      <div id="designer">
        <Maker editor={editor} />
        <div class="column sheet">
          <fieldset class="evenly" aria-label={t("designer.tool.label")}>
            {(["jumps", "squares"] as const).map((name) => (
              <Button key={name} aria-pressed={tool === name} onClick={() => pick(name)}>
                {t(TOOLS[name][0])}
              </Button>
            ))}
          </fieldset>
          <Replaced editor={editor} />
          <Canvas editor={editor} />
          {tool === "squares" && chosen !== undefined ? (
            <ChosenSquare editor={editor} square={chosen} />
          ) : (
            <p class="quiet">{t(TOOLS[tool][1])}</p>
          )}
          <p role="status">{editor.news.value}</p>
          <Refusal editor={editor} />
        </div>
        <div class="column tools">
          <Actions editor={editor} />
          <section
            id="odds"
            class="column"
            aria-label={t("designer.odds")}
            aria-busy={editor.isSolving.value}
            data-busy={t("common.working")}
          >
            {odds ? (
              <>
                <Headlines odds={odds} turnSeconds={editor.turnSeconds.value} />
                <Chart unit="rounds" curve={{ chances: odds.race.rounds.distribution }} />
              </>
            ) : (
              <p class="quiet">{t("designer.noOdds")}</p>
            )}
          </section>
          <Paper editor={editor} />
          <ManySquares editor={editor} />
          <Settings editor={editor} />
          <JumpTable editor={editor} />
          <Import editor={editor} />
          <StartAgain editor={editor} />
          <a href={pageAt("my-boards/")}>{t("common.myBoards")}</a>
        </div>
      </div>
      <Sheet editor={editor} />
      <ConfirmDialog />
    </>
  );
}

function Replaced({ editor }: { editor: Editor }) {
  const replaced = editor.replaced.value;
  if (!replaced) return null;
  return (
    <div id="replaced" class="notice row" role="alert">
      <p class="grow">{t("designer.replaced", { name: replaced.name })}</p>
      <Button onClick={() => editor.replaceWith(replaced)}>{t("designer.goBack")}</Button>
    </div>
  );
}

function Refusal({ editor }: { editor: Editor }) {
  const draft = editor.draft.value;
  const faults = editor.faults.value;
  const fitting = trimmed(draft);
  const hasMisfits =
    fitting.jumps.length + fitting.squares.length < draft.jumps.length + draft.squares.length;
  return (
    <div id="refusal" class="column">
      <p id="trouble" class="trouble" role="alert">
        {editor.outage.value ||
          faults
            .slice(0, MOST_FAULTS)
            .map(({ detail }) => detail)
            .join("\n")}
      </p>
      {hasMisfits && faults.length > 0 && (
        <Button onClick={() => editor.edit(fitting)}>{t("designer.removeMisfits")}</Button>
      )}
    </div>
  );
}

function Actions({ editor }: { editor: Editor }) {
  const { draft, isUnderWay, hasNewLink, trouble } = editor.saving.value;
  const id = editor.savedId;
  const isCurrent = draft === editor.draft.value;
  const players = String(editor.players.value);
  const seconds = String(editor.turnSeconds.value);
  async function play() {
    const saved = await editor.save();
    if (saved) location.assign(pageFor("play", saved, { players }));
  }
  return (
    <>
      <div class="row actions">
        <Button class="primary" onClick={play}>
          {t("designer.play")}
        </Button>
        <Button onClick={() => editor.save()}>{t("designer.save")}</Button>
        <Button aria-disabled={!editor.history.canMove(-1)} onClick={() => editor.travel(-1)}>
          {t("designer.undo")}
        </Button>
        <Button aria-disabled={!editor.history.canMove(1)} onClick={() => editor.travel(1)}>
          {t("designer.redo")}
        </Button>
      </div>
      <div id="saved" class="column" aria-live="polite">
        {isCurrent && isUnderWay && <p>{t("designer.saving")}</p>}
        {isCurrent && trouble && <p class="trouble">{trouble}</p>}
        {id && (
          <>
            <ShareLink label={t("designer.saved")} path={boardLink(id)} />
            {hasNewLink && <p class="notice">{t("saved.newLink")}</p>}
            <LocalAddressNote />
            <div class="row">
              <a class="button primary" href={boardLink(id)}>
                {t("designer.openPage")}
              </a>
              <a class="button" href={pageFor("odds", id, { players, seconds })}>
                {t("designer.exploreOdds")}
              </a>
            </div>
          </>
        )}
      </div>
    </>
  );
}
