import { sum } from "../../../api/engine/sum.ts";
import { dayOf, fileName } from "../../../api/languages/file-names.ts";
import { getOdds, getVariant } from "../api/client.ts";
import { explain, whileAwaited } from "../api/trouble.ts";
import type { Room, RoomGroup } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Button } from "../components/Button.tsx";
import { CsvButton, download } from "../components/Download.tsx";
import { Alert } from "../components/fields.tsx";
import { Heads } from "../components/Heads.tsx";
import { t } from "../language.ts";
import { Paused } from "../room/HostControls.tsx";
import { InRoom } from "../room/InRoom.tsx";
import type { LiveRoom } from "../room/live-room.ts";
import { roomLink, roomName } from "../room/passes.ts";
import { decimal, ordinal } from "../views/format.ts";
import { rich } from "../views/rich.tsx";
import { Answers, useAnswerReport } from "./Answers.tsx";
import { lengthBands, type Tally, usualRange } from "./chance.ts";
import "./results.css";

type Row = Tally & { label: string };

function bandInWords(first: number, last?: number): string {
  if (last === undefined) return t("results.orMore", { count: first });
  return first === last ? String(first) : t("common.range", { first, last });
}

export const ResultsPage = () => (
  <InRoom isWall>{(live, room) => <Results live={live} room={room} />}</InRoom>
);

function Results({ live, room }: { live: LiveRoom; room: Room }) {
  const won = live.tables.value.flatMap(({ id, winnerSeat, status }) =>
    winnerSeat === null ? [] : id + status,
  );
  const { latest, error } = useAnswer(`${won} ${live.outage.value}`, live.calls.stats);
  const groups = latest?.groups;
  const { report, error: reportError } = useAnswerReport(live);
  const failure = error ?? reportError;
  const nameOf = (...parts: string[]) => fileName(roomName(room.name), ...parts, dayOf(Date.now()));
  const saveGames = () =>
    live.trouble.attempt(async () =>
      download(`${nameOf("results")}.csv`, await live.calls.resultsCsv()),
    );
  return (
    <div class="results column">
      <div class="row">
        <h2 class="grow">{rich("results.title", { name: roomName(room.name) })}</h2>
        <div class="row no-print">
          <Button onClick={() => print()}>{t("results.print")}</Button>
          <Button onClick={saveGames}>{t("results.gamesCsv")}</Button>
          <a class="button" href={roomLink("room", room.id)}>
            {t("results.backToRoom")}
          </a>
        </div>
      </div>
      <Paused room={room} />
      <Alert
        message={
          live.trouble.message.value || live.outage.value || (failure ? explain(failure) : "")
        }
      />
      {report && <Answers live={live} report={report} fileName={nameOf("answers")} />}
      {groups?.length === 0 && !report && (
        <p class="panel" role="status">
          {t(room.defaults.quiz ? "results.answers.noneYet" : "results.noneYet")}
        </p>
      )}
      {groups && groups.length > 0 && <p class="explanation">{rich("results.explanation")}</p>}
      {groups?.map((group) => (
        <Group key={`${group.variant} ${group.players}`} group={group} nameOf={nameOf} />
      ))}
    </div>
  );
}

function Group({ group, nameOf }: { group: RoomGroup; nameOf(...parts: string[]): string }) {
  const { players, games } = group;
  const { answer, error } = useAnswer(`${group.variant} ${players}`, () =>
    Promise.all([getVariant(group.variant), getOdds(group.variant, players)]),
  );
  if (!answer) return <p>{whileAwaited(error)}</p>;
  const [{ name, rules }, { race }] = answer;

  const lengths = lengthBands(race, group.rounds).map(({ from, to, ...tally }) => ({
    ...tally,
    label: bandInWords(from, to),
  }));
  const seats = group.wins.map((count, seat) => ({
    label: ordinal(seat + 1),
    count,
    tries: games,
    chance: race.winProbability[seat] ?? 0,
  }));
  const weights = group.faces.map((_, index) => rules.weights[index] ?? 1);
  const throws = sum(group.faces);
  const faces = group.faces.map((count, index) => ({
    label: String(index + 1),
    count,
    tries: throws,
    chance: (weights[index] ?? 0) / sum(weights),
  }));
  const meanRounds = sum(group.rounds.map((count, round) => count * round)) / games;
  const fileOf = (table: string) => nameOf(name, table);
  return (
    <section class="group">
      <h3>{rich("results.group", { name, games, players })}</h3>
      <Tallies name="lengths" fileOf={fileOf} head={t("results.rounds")} rows={lengths}>
        {t(race.method === "exact" ? "results.meanExact" : "results.meanEstimated", {
          ours: decimal(meanRounds, 1),
          expected: decimal(race.meanRounds, 1),
        })}
      </Tallies>
      {players > 1 && (
        <Tallies name="seats" fileOf={fileOf} head={t("results.winnerWent")} rows={seats}>
          {t("results.seatsNote")}
        </Tallies>
      )}
      <Tallies name="faces" fileOf={fileOf} head={t("results.face")} rows={faces}>
        {t("results.throws", { count: throws })}
      </Tallies>
    </section>
  );
}

function Tallies(props: {
  name: "lengths" | "seats" | "faces";
  fileOf(table: string): string;
  head: string;
  rows: Row[];
  children: string;
}) {
  const rows = props.rows.map((row) => {
    const [fewest, most] = usualRange(row);
    return { ...row, fewest, most, expected: row.tries * row.chance };
  });
  const highest = Math.max(1, ...rows.flatMap(({ count, most }) => [count, most]));
  const along = (count: number) => `${(100 * count) / highest}%`;
  const surprises = rows.filter(({ count, fewest, most }) => count < fewest || count > most);
  const csv = () => [
    [props.name, "count", "expected", "fewest", "most"],
    ...rows.map(({ label, count, expected, fewest, most }) => [
      label,
      count,
      expected,
      fewest,
      most,
    ]),
  ];
  return (
    <div class="panel tallies" data-of={props.name}>
      <h4>{t(`results.${props.name}Title`)}</h4>
      <table>
        <Heads
          of={[props.head, t("results.weGot"), t("results.mathsSays"), t("results.usualRange")]}
        />
        <tbody>
          {rows.map((row) => (
            <tr key={row.label}>
              <th scope="row">{row.label}</th>
              <td>
                <b>
                  {decimal(row.count)}
                  {surprises.includes(row) && " !"}
                </b>
              </td>
              <td>{decimal(row.expected, 1)}</td>
              <td>
                {t("common.range", { first: decimal(row.fewest), last: decimal(row.most) })}
                <span
                  class="range"
                  style={{
                    "--from": along(row.fewest),
                    "--to": along(row.most),
                    "--at": along(row.count),
                  }}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        <b>{surprises.length === 0 ? t("results.noSurprises") : t("results.surprises")}</b>{" "}
        {props.children}
      </p>
      <p class="quiet no-print">
        <CsvButton name={props.fileOf(props.name)} label={t("results.thisTable")} rows={csv} />
      </p>
    </div>
  );
}
