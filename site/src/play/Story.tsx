import { PAWN_STYLES } from "../../../api/drawing/pawns.ts";
import { pawnsInteract } from "../../../api/engine/rules.ts";
import { colorOf } from "../../../api/engine/seats.ts";
import { answerOf, api } from "../api/client.ts";
import { useAnswer } from "../api/use-answer.ts";
import { PawnIcon } from "../components/Board.tsx";
import { t } from "../language.ts";
import { percent } from "../views/format.ts";
import type { LiveGame } from "./live-game.ts";
import { moveInWords, namesIn } from "./words.ts";

/** So that the lines differ on paper too. */
const DASHES = ["", "7 4", "2 3", "10 3 2 3"];

/** `[seq][seat]`, up to the win. */
async function chancesIn(gameId: string): Promise<number[][]> {
  const chances: number[][] = [];
  for (let hasMore = true; hasMore; ) {
    const query = { after: chances.length > 0 ? chances.length - 1 : undefined, limit: 1000 };
    const page = await answerOf(
      api.GET("/v1/games/{gameId}/odds/history", { params: { path: { gameId }, query } }),
    );
    chances.push(...page.points.map(({ winProbability }) => winProbability));
    hasMore = page.hasMore;
  }
  return chances;
}

/** How the chances went, once a game is over. Where there are no exact ones, it shows nothing. */
export function Story({ live }: { live: LiveGame }) {
  const { id, players } = live.game.value;
  const win = live.standingRolls.value.find(({ won }) => won);
  const isCrowd = players.length > 2 && pawnsInteract(live.variant.rules, players.length);
  const hasStory = win !== undefined && players.length > 1 && !isCrowd;
  const { answer } = useAnswer(id, async () => hasStory && chancesIn(id));
  if (!answer || !win) return null;

  const chanceAt = (seq: number, seat: number) => answer[seq]?.[seat] ?? 0;
  const swingOf = ({ seq, seat }: typeof win) =>
    Math.abs(chanceAt(seq, seat) - chanceAt(seq - 1, seat));
  const turning = live.standingRolls.value.reduce((most, roll) =>
    swingOf(roll) > swingOf(most) ? roll : most,
  );
  const names = namesIn(live);
  const across = (seq: number) => (100 * seq) / win.seq;
  const lineOf = (seat: number) =>
    answer
      .slice(0, win.seq + 1)
      .map((_, seq) => `${across(seq)},${100 - 100 * chanceAt(seq, seat)}`);
  return (
    <figure id="story" class="chart">
      <h2>{t("play.story.title")}</h2>
      <div class="plot" role="img" aria-label={t("play.story.title")}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
          <path class="turning" d={`M${across(turning.seq)} 0V100`} />
          {players.map(({ seat }) => (
            <path
              key={seat}
              d={`M${lineOf(seat).join(" ")}`}
              stroke={PAWN_STYLES[colorOf(seat)].fill}
              stroke-width="2.5"
              stroke-dasharray={DASHES[seat % DASHES.length]}
            />
          ))}
        </svg>
        {[0, 0.5, 1].map((tick) => (
          <span key={tick} class="y" style={{ top: `${100 - 100 * tick}%` }}>
            {percent(tick, 0)}
          </span>
        ))}
        <span class="x" style={{ left: `${across(turning.seq)}%` }}>
          {turning.seq}
        </span>
      </div>
      <figcaption>
        {players.map(({ seat }) => (
          <span key={seat}>
            <PawnIcon seat={seat} /> <bdi>{names[seat]}</bdi>
          </span>
        ))}
        <p>
          {t("play.story.turning", {
            seq: turning.seq,
            before: percent(chanceAt(turning.seq - 1, turning.seat), 0),
            after: percent(chanceAt(turning.seq, turning.seat), 0),
          })}{" "}
          {moveInWords(live, turning)}
        </p>
      </figcaption>
    </figure>
  );
}
