import { useEffect, useState } from "preact/hooks";
import type { AnswerReport } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { Button } from "../components/Button.tsx";
import { download } from "../components/Download.tsx";
import { Heads } from "../components/Heads.tsx";
import { t } from "../language.ts";
import type { LiveRoom } from "../room/live-room.ts";

/** A class answers many times a second, and the report reads every answer. */
const REFRESH_MS = 4000;

/** The host's report, if anyone has answered. The last one stays up while a newer one comes. */
export function useAnswerReport(live: LiveRoom) {
  const progress = () => live.tables.value.map(({ id, moveCount }) => id + moveCount).join();
  const [looked, setLooked] = useState("");
  useEffect(() => {
    const timer = setInterval(() => setLooked(progress()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const names = [...live.names.value.values()];
  const { latest, error } = useAnswer(
    `${looked} ${names}`,
    async () => live.pass.value.host && live.calls.answers(),
  );
  return { report: latest && latest.questions.length > 0 ? latest : undefined, error };
}

export function Answers(props: { live: LiveRoom; report: AnswerReport; fileName: string }) {
  const { live, report, fileName } = props;
  const [showsPupils, setShowsPupils] = useState(false);
  const missed = report.questions.filter(({ asked, right }) => right < asked);
  const known = report.questions.length - missed.length;
  const save = () =>
    live.trouble.attempt(async () => download(`${fileName}.csv`, await live.calls.answersCsv()));
  return (
    <section id="answers" class="answers column">
      <div class="row">
        <h3 class="grow">{t("results.answers.heading")}</h3>
        <Button class="no-print" onClick={save}>
          {t("results.answers.csv")}
        </Button>
      </div>
      {missed.length > 0 && (
        <table id="missed">
          <Heads
            of={[
              t("results.answers.question"),
              t("results.answers.missed"),
              t("results.answers.given"),
            ]}
          />
          <tbody>
            {missed.map(({ text, asked, right, wrongAnswers }) => (
              <tr key={text}>
                <th scope="row" dir="auto">
                  {text}
                </th>
                <td>{t("results.answers.share", { part: asked - right, whole: asked })}</td>
                <td>
                  {wrongAnswers.map(({ answer, count }) => (
                    <span key={answer} class="given">
                      <q dir="auto">{answer}</q> {count > 1 && <small>({count})</small>}
                    </span>
                  ))}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {known > 0 && <p>{t("results.answers.known", { count: known })}</p>}
      <p class="quiet">{t("results.answers.timedOut")}</p>
      <div class="row no-print">
        <Button
          aria-expanded={showsPupils}
          aria-controls="pupils"
          onClick={() => setShowsPupils(!showsPupils)}
        >
          {t(showsPupils ? "results.answers.hidePupils" : "results.answers.showPupils")}
        </Button>
        <p class="quiet">{t("results.answers.private")}</p>
      </div>
      <table id="pupils" data-shown={showsPupils}>
        <Heads of={[t("room.name"), t("results.answers.right")]} />
        <tbody>
          {report.members.map(({ memberId, name, asked, right }) => (
            <tr key={memberId}>
              <th scope="row">
                <bdi>{live.names.value.get(memberId) ?? name}</bdi>
              </th>
              <td>{t("results.answers.share", { part: right, whole: asked })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
