import { useState } from "preact/hooks";
import { RULE_NAMES, RULES } from "../../../api/engine/rules.ts";
import { fileName } from "../../../api/languages/file-names.ts";
import { faultInWords } from "../../../api/languages/problems.ts";
import { choiceLabel, ruleLabel } from "../../../api/languages/rules.ts";
import { answerOf, api, getVariant } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import type { ExactOdds, Rules, VariantName } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Button } from "../components/Button.tsx";
import { Chart } from "../components/Chart.tsx";
import { CsvButton } from "../components/Download.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { Alert, BoardMenu, Menu } from "../components/fields.tsx";
import { LocalAddressNote, ShareLink } from "../components/ShareLink.tsx";
import { t } from "../language.ts";
import { decimal, percent } from "../views/format.ts";
import { pageAt } from "../views/links.ts";
import { ODDS_TROUBLE } from "./explorer.ts";
import { type Question, searchFor } from "./question.ts";
import type { Report } from "./report.ts";
import { SeatName } from "./Seats.tsx";
import { figureRows, figuresCsv, GAME_FIGURES, SOLO_FIGURES } from "./Tables.tsx";

type Versus = NonNullable<Question["versus"]>;

const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

interface Props {
  report: Report;
  question: Question;
  builtIn: VariantName[];
  onChange(versus: Versus | undefined): void;
}

/** Two boards, or one board under two sets of rules, on the same charts. */
export function Comparison(props: Props) {
  const { report, question, onChange } = props;
  if (question.versus) return <SideBySide {...props} versus={question.versus} />;
  return (
    <p class="controls not-content">
      <Button onClick={() => onChange({ variantId: report.variant.id, changes: {} })}>
        {t("odds.compare")}
      </Button>
    </p>
  );
}

function SideBySide({ report, question, builtIn, onChange, versus }: Props & { versus: Versus }) {
  const { players } = report.chosen.exact;
  const stored = useAnswer(versus.variantId, () => getVariant(versus.variantId));
  const solved = useAnswer(JSON.stringify([versus, players]), async () => {
    const { board, rules } = await getVariant(versus.variantId);
    return answerOf(
      api.POST("/v1/odds", { body: { board, rules: { ...rules, ...versus.changes }, players } }),
    );
  });
  const { error } = solved;
  const fault = error?.problem?.errors?.[0];
  const trouble = fault ? faultInWords(t, fault) : error && explain(error, ODDS_TROUBLE);
  const isChanged = Object.keys(versus.changes).length > 0;
  // Whoever follows a link has come for the charts, and whoever has just begun, for the menus.
  const [isFresh] = useState(!isChanged && versus.variantId === report.variant.id);
  const name = stored.answer?.name ?? "";
  return (
    <div id="comparison">
      <div class="panel controls column not-content no-print">
        <div class="row">
          <BoardMenu
            label={t("odds.compareWith")}
            builtIn={builtIn}
            chosen={{ id: versus.variantId, name }}
            onChange={({ id }) => onChange({ variantId: id, changes: {} })}
          />
          <Button onClick={() => onChange(undefined)}>{t("odds.stopComparing")}</Button>
        </div>
        {stored.answer && (
          <details open={isFresh}>
            <summary>{t("odds.changeRules")}</summary>
            <RuleChanges
              rules={stored.answer.rules}
              changes={versus.changes}
              onChange={(changes) => onChange({ ...versus, changes })}
            />
          </details>
        )}
        <Alert message={trouble ?? ""} />
      </div>
      {isChanged && <p>{t("odds.rulesDiffer", { changes: changesInWords(versus.changes) })}</p>}
      {solved.answer ? (
        <Figures
          first={report.chosen.exact}
          second={solved.answer}
          names={[t("odds.namedA", { name: report.variant.name }), t("odds.namedB", { name })]}
        />
      ) : (
        !trouble && <p>{t("common.working")}</p>
      )}
      <div class="controls column not-content no-print">
        <ShareLink label={t("odds.comparisonLink")} path={pageAt(`odds/${searchFor(question)}`)} />
        <LocalAddressNote />
      </div>
    </div>
  );
}

/** Lists, such as a die's weights, are for the designer. */
function choicesFor(rule: keyof Rules, current: unknown): [value: unknown, words: string][] {
  const { values } = RULES[rule];
  if (values.kind === "choice")
    return values.choices.map((choice) => [choice, choiceLabel(t, rule, choice)]);
  if (values.kind === "switch")
    return [
      [false, t("odds.no")],
      [true, t("odds.yes")],
    ];
  if (values.kind === "list") return [];
  const sides = [...new Set([...USUAL_SIDES, Number(current)])].sort((a, b) => a - b);
  return sides.map((count) => [count, decimal(count)]);
}

/** These two only qualify another rule. */
function isInForce(rule: keyof Rules, { entry, bonusRoll }: Rules): boolean {
  if (rule === "entryMove") return entry.length > 0;
  return rule !== "thirdBonus" || bonusRoll !== "none";
}

function changesInWords(changes: Partial<Rules>): string {
  const changed = RULE_NAMES.filter((rule) => rule in changes);
  const wordsFor = (rule: keyof Rules) =>
    choicesFor(rule, changes[rule]).find(([value]) => value === changes[rule])?.[1];
  return changed
    .map((rule) =>
      t("odds.ruleChange", {
        rule: ruleLabel(t, rule),
        choice: wordsFor(rule) ?? String(changes[rule]),
      }),
    )
    .join("; ");
}

function RuleChanges(props: {
  rules: Rules;
  changes: Partial<Rules>;
  onChange(changes: Partial<Rules>): void;
}) {
  const current = { ...props.rules, ...props.changes };
  function change(rule: keyof Rules, value: unknown) {
    const next: Rules = { ...current, [rule]: value };
    if (next.bonusRoll === "none") next.thirdBonus = "none";
    const changed = RULE_NAMES.filter((name) => next[name] !== props.rules[name]);
    props.onChange(Object.fromEntries(changed.map((name) => [name, next[name]])));
  }
  return (
    <div class="row menus rule-changes">
      {RULE_NAMES.map((rule) => {
        const choices = choicesFor(rule, current[rule]);
        if (choices.length === 0 || !isInForce(rule, current)) return null;
        return (
          <Menu
            key={rule}
            label={ruleLabel(t, rule)}
            value={choices.findIndex(([value]) => value === current[rule])}
            choices={choices.map(([, words], index) => [index, words])}
            onChange={(index) => change(rule, choices[index]?.[0])}
          />
        );
      })}
    </div>
  );
}

function Figures({
  first,
  second,
  names,
}: {
  first: ExactOdds;
  second: ExactOdds;
  names: [string, string];
}) {
  const curve = { label: names[0], chances: first.race.rounds.distribution };
  const dashed = { label: names[1], chances: second.race.rounds.distribution };
  const seats = first.race.winProbability.map(
    (chance, seat) => [seat, chance, second.race.winProbability[seat] ?? 0] as const,
  );
  const rounds = () => [
    ["rounds", "A", "B"],
    ...Array.from({ length: Math.max(curve.chances.length, dashed.chances.length) }, (_, round) => [
      round,
      curve.chances[round],
      dashed.chances[round],
    ]),
  ];
  const figures = () => [
    ["figure", "A", "B"],
    ...figuresCsv(GAME_FIGURES, first.race, second.race),
    ...seats.map(([seat, ...chances]) => [`winProbability${seat}`, ...chances]),
    ...figuresCsv(SOLO_FIGURES, first.solo, second.solo),
  ];
  return (
    <>
      <div class="side-by-side">
        <Chart unit="rounds" curve={curve} dashed={dashed} />
        <Chart unit="rounds" curve={curve} dashed={dashed} isCumulative />
      </div>
      <div class="side-by-side">
        <FigureTable
          label={t("odds.twoGames")}
          heads={[t("odds.gameOf", { players: first.players }), t("odds.boardA"), t("odds.boardB")]}
          rows={[
            ...figureRows(GAME_FIGURES, first.race, second.race),
            ...seats.map(([seat, a, b]) => [
              <SeatName key={seat} seat={seat} />,
              percent(a, 2),
              percent(b, 2),
            ]),
          ]}
        />
        <FigureTable
          label={t("odds.onePawnOnEach")}
          heads={[t("odds.lonePawn"), t("odds.boardA"), t("odds.boardB")]}
          rows={figureRows(SOLO_FIGURES, first.solo, second.solo)}
        />
      </div>
      <p class="quiet">
        {[first, second].some(({ race }) => race.method !== "exact") &&
          `${t("odds.capturesSimulated")} `}
        <CsvButton name={fileName(...names, "rounds")} label={t("odds.bothCharts")} rows={rounds} />{" "}
        ·{" "}
        <CsvButton
          name={fileName(...names, "figures")}
          label={t("odds.bothTables")}
          rows={figures}
        />
      </p>
    </>
  );
}
