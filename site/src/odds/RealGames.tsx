import { sum } from "../../../api/engine/sum.ts";
import { fileName } from "../../../api/languages/file-names.ts";
import { CsvButton } from "../components/Download.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { t } from "../language.ts";
import { decimal, percent } from "../views/format.ts";
import { rich } from "../views/rich.tsx";
import type { Report } from "./report.ts";

import { SeatName } from "./Seats.tsx";

export function RealGames({ report }: { report: Report }) {
  const { played, variant } = report;
  const { exact } = report.chosen;
  if (!played) return <p>{t("odds.realNeedsApi")}</p>;
  if (played.finished === 0)
    return <p>{rich("odds.noRealGames", { name: <bdi key="name">{variant.name}</bdi> })}</p>;
  const weights = played.faces.map((_, index) => variant.rules.weights[index] ?? 1);
  const share = (count: number, of: number) =>
    t("odds.share", { percent: percent(count / of), count });
  const faces = played.faces.map((count, index) => [
    index + 1,
    percent((weights[index] ?? 0) / sum(weights)),
    share(count, sum(played.faces)),
  ]);
  const real = played.byPlayers.find(({ players }) => players === exact.players);
  const results = real && [
    ...real.wins.map((wins, seat) => [
      <SeatName key={seat} seat={seat} />,
      percent(exact.race.winProbability[seat] ?? 0),
      share(wins, real.finished),
    ]),
    [t("odds.rounds"), decimal(exact.race.meanRounds, 1), decimal(real.meanRounds, 1)],
  ];
  const csv = () => [
    ["figure", "theory", "real"],
    ...played.faces.map((count, index) => [
      `face${index + 1}`,
      (weights[index] ?? 0) / sum(weights),
      count / sum(played.faces),
    ]),
    ...(real?.wins.map((wins, seat) => [
      `winProbability${seat}`,
      exact.race.winProbability[seat],
      wins / real.finished,
    ]) ?? []),
    ["meanRounds", exact.race.meanRounds, real?.meanRounds],
  ];
  return (
    <>
      <p>
        {t("odds.realGames", {
          games: played.finished,
          matching: real?.finished ?? 0,
          players: exact.players,
        })}
      </p>
      <div class="side-by-side">
        <FigureTable
          label={t("odds.facesThrown")}
          heads={[t("odds.face"), t("odds.theory"), t("odds.real")]}
          rows={faces}
        />
        {results && (
          <FigureTable
            label={t("odds.results")}
            heads={[t("odds.winner"), t("odds.theory"), t("odds.real")]}
            rows={results}
          />
        )}
      </div>
      <p class="quiet">
        <CsvButton
          name={fileName(variant.name, "real games")}
          label={t("odds.theseTables")}
          rows={csv}
        />
      </p>
    </>
  );
}
