import { useEffect } from "preact/hooks";
import { explain } from "../api/trouble.ts";
import type { Article } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Board } from "../components/Board.tsx";
import { Chart } from "../components/Chart.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { t } from "../language.ts";
import { askedVariant, pageAt, pageIn } from "../views/links.ts";
import { Actions } from "./Actions.tsx";
import { type BoardFacts, fetchBoardFacts } from "./board-facts.ts";
import "./boards.css";

/** Also rendered when the site is built, so that a built-in board reads with no JavaScript. */
export function BoardPage({ variant, article, rounds }: BoardFacts) {
  const { id, name, description, board } = variant;
  const [rules, ...others] = article.sections;
  return (
    <div class="board-page">
      {description && <p dir="auto">{description}</p>}
      <Actions variant={variant} />
      <div class="side-by-side">
        <Board board={board} title={t("picture.title", { name })} />
        {rules && <Section {...rules} />}
      </div>
      {others.map((section) => (
        <Section
          key={section.id}
          {...section}
          rounds={section.id === "odds" ? rounds : undefined}
        />
      ))}
      <p class="quiet no-print">{t("boards.id", { id })}</p>
    </div>
  );
}

function Section(props: Article["sections"][number] & { rounds?: number[] }) {
  const { id, heading, paragraphs, table, rounds } = props;
  return (
    <section data-section={id}>
      <h2>{heading}</h2>
      <div class="side-by-side">
        <div>
          {paragraphs.map((paragraph) => (
            <p key={paragraph}>{paragraph}</p>
          ))}
        </div>
        {table && <FigureTable label={heading} heads={table.columns} rows={table.rows} />}
      </div>
      {rounds && (
        <>
          <p>{t("boards.chart")}</p>
          <Chart unit="rounds" curve={{ chances: rounds }} />
        </>
      )}
    </section>
  );
}

/** The board that the address names. */
export function AnyBoardPage() {
  const id = askedVariant() ?? pageIn(location.pathname).path.split("/")[1] ?? "";
  const { answer, error } = useAnswer(id, async () =>
    id === "custom" ? null : fetchBoardFacts(id),
  );
  // A static host cannot write these.
  useEffect(() => {
    if (!answer) return;
    document.title = `${answer.variant.name} | ${t("common.game")}`;
    document.querySelector("h1")?.replaceChildren(answer.variant.name);
  }, [answer]);
  if (answer) return <BoardPage {...answer} />;
  const trouble = error && explain(error, { "not-found": "reason.unknown-variant" });
  return (
    <>
      <p role="status">
        {trouble ?? t(answer === null ? "reason.unknown-variant" : "common.working")}
      </p>
      <a href={pageAt("my-boards/")}>{t("common.myBoards")}</a>
    </>
  );
}
