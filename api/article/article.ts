import { courseOf } from "../engine/step.ts";
import type { Variant } from "../engine/variant.ts";
import { translated } from "../languages/variants.ts";
import type { Words } from "../languages/words.ts";
import { countsInWords, theBoard } from "./board.ts";
import { howToPlay } from "./how-to-play.ts";
import { type Figures, theOdds } from "./odds.ts";
import { practice } from "./practice.ts";
import { SECTION_IDS } from "./section.ts";

/** A variant's rules, board and odds in plain words. With no figures, it says that they are missing. */
export function articleOf(t: Words, variant: Variant, figures?: Figures) {
  const course = courseOf(variant);
  const drafts = {
    "how-to-play": howToPlay(t, variant, course),
    board: theBoard(t, variant),
    odds: theOdds(t, figures),
    practice: practice(t, variant, course),
  };
  const sections = SECTION_IDS.map((id) => ({
    id,
    heading: t(`article.heading.${id}`),
    paragraphs: drafts[id].paragraphs.flatMap((all) => all.filter(Boolean).join(" ") || []),
    table: drafts[id].table ?? null,
  }));
  return { variant: variant.id, title: translated(t, variant).name, sections };
}

export type Article = ReturnType<typeof articleOf>;

/** What a link to a board's page shows. */
export function previewOf(t: Words, variant: Variant) {
  const { name, description, board } = translated(t, variant);
  const summary = `${t("article.size", { size: board.size })} ${countsInWords(t, board)}`;
  return { title: name, description: description || summary };
}
