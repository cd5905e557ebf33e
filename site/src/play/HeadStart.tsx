import type { MessageKey } from "../../../api/languages/words.ts";
import { getPosition } from "../api/client.ts";
import { explain } from "../api/trouble.ts";
import type { Variant } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { t } from "../language.ts";
import { percent } from "../views/format.ts";
import { nearestToChance, type Start, startsFor } from "./head-starts.ts";

const PRESETS: [chance: number, words: MessageKey][] = [
  [1 / 2, "play.headStart.half"],
  [2 / 3, "play.headStart.twoInThree"],
  [3 / 4, "play.headStart.threeInFour"],
  [9 / 10, "play.headStart.nineInTen"],
];
/** How near to a preset's chance a square must come, and how far above having no head start. */
const NEAR = 0.04;

interface Props {
  variant: Variant;
  players: number;
  seat: number;
  /** The API's chances are those of a game with no questions. */
  hasQuiz: boolean;
  label: string;
  value?: number;
  onChange(square?: number, chance?: number): void;
}

function presetsAmong(starts: Start[], evenChance: number) {
  return PRESETS.filter(([chance]) => chance > evenChance + NEAR).flatMap(([chance, words]) => {
    const nearest = nearestToChance(starts, chance);
    return Math.abs((nearest.winProbability ?? 0) - chance) < NEAR
      ? { ...nearest, words, chance }
      : [];
  });
}

const withChance = (words: string, { winProbability }: Start) =>
  winProbability === undefined
    ? words
    : t("play.headStart.withChance", { choice: words, chance: percent(winProbability) });

export function HeadStartMenu({ variant, players, seat, hasQuiz, label, value, onChange }: Props) {
  const chosen: Start[] = value === undefined ? [] : [{ square: value }];
  const { answer = chosen } = useAnswer(`${variant.id} ${players} ${seat}`, () =>
    startsFor(variant.id, players, seat),
  );
  const starts: Start[] = hasQuiz ? answer.map(({ square }) => ({ square })) : answer;
  const even = starts.find(({ square }) => square === variant.rules.start) ?? { square: 0 };
  const leads = starts.filter(({ square }) => square > variant.rules.start);
  const presets = even.winProbability ? presetsAmong(starts, even.winProbability) : [];
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget: { value, selectedIndex } }) =>
        onChange(Number(value) || undefined, presets[selectedIndex - 1]?.chance)
      }
    >
      <option value="">{withChance(t("play.headStart.none"), even)}</option>
      {presets.map((preset) => (
        <option key={preset.words} value={preset.square}>
          {withChance(t(preset.words, { square: preset.square }), preset)}
        </option>
      ))}
      <optgroup label={t("play.headStart.startOn")}>
        {leads.map((lead) => (
          <option key={lead.square} value={lead.square}>
            {withChance(t("play.headStart.square", { square: lead.square }), lead)}
          </option>
        ))}
      </optgroup>
    </select>
  );
}

/** A menu's chances suppose that nobody else has a head start. These are everyone's, together. */
export function Chances(props: { variant: Variant; squares: number[]; names: string[] }) {
  const { variant, squares, names } = props;
  const { answer: odds, error } = useAnswer(`${variant.id} ${squares}`, () =>
    getPosition(variant.id, squares),
  );
  if (!odds) return error ? <p class="quiet">{explain(error)}</p> : null;
  const isExact = odds.method === "exact";
  const chances = odds.winProbability.map((chance, seat) =>
    t("play.chances.player", { name: names[seat] ?? "", chance: percent(chance, isExact ? 1 : 0) }),
  );
  return (
    <p id="chances" class="quiet">
      {t(isExact ? "play.chances.exact" : "play.chances.estimated", { chances: t.allOf(chances) })}
    </p>
  );
}
