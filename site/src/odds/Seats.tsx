import { fileName } from "../../../api/languages/file-names.ts";
import { PawnIcon } from "../components/Board.tsx";
import { CsvButton } from "../components/Download.tsx";
import { FigureTable } from "../components/Figures.tsx";
import { t } from "../language.ts";
import { percent } from "../views/format.ts";
import type { Race } from "./report.ts";

import { methodOf, NO_FIGURE } from "./Tables.tsx";

export const SeatName = ({ seat }: { seat: number }) => (
  <>
    <PawnIcon seat={seat} /> {t("odds.seat", { place: seat + 1 })}
  </>
);

export function Seats({ race: { exact, simulated } }: { race: Race }) {
  const { players } = exact;
  const rows = exact.race.winProbability.map((chance, seat) => [
    <SeatName key={seat} seat={seat} />,
    percent(chance, 2),
    simulated ? percent(simulated.race.winProbability[seat] ?? 0, 2) : NO_FIGURE,
  ]);
  return (
    <FigureTable
      label={t("odds.seatsTable", { players })}
      heads={[t("odds.seatsOf", { players }), methodOf(exact), t("odds.simulated")]}
      rows={rows}
    />
  );
}

export function SeatsCsv({ board, races }: { board: string; races: Race[] }) {
  const rows = races.flatMap(({ exact, simulated }) =>
    exact.race.winProbability.map((chance, seat) => [
      exact.players,
      seat,
      ...(exact.race.method === "exact" ? [chance, undefined] : [undefined, chance]),
      simulated?.race.winProbability[seat],
    ]),
  );
  return (
    <CsvButton
      name={fileName(board, "seats")}
      label={t("odds.theseTables")}
      rows={() => [["players", "seat", "exact", "estimated", "simulated"], ...rows]}
    />
  );
}
