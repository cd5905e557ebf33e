import { isSameName } from "../../../api/engine/seats.ts";
import { getVariant } from "../api/client.ts";
import type { Room, RoomDefaults, VariantName } from "../api/types.ts";
import { useAnswer } from "../api/use-answer.ts";
import { confirm } from "../components/Confirm.tsx";
import { BoardMenu, Form, Menu, NameBox, Switch } from "../components/fields.tsx";
import { t } from "../language.ts";
import { isolated } from "../play/words.ts";
import { QuizChoice } from "../quiz/Planning.tsx";
import type { Dealing } from "./dealing.ts";
import { DealButton, StopButton } from "./HostControls.tsx";
import type { LiveRoom } from "./live-room.ts";
import { USUAL_TIMER_SECONDS } from "./passes.ts";

const DAY_SECONDS = 86_400;

/** 0 is none chosen. */
const tableSizes = (): [number, string][] => [
  [0, t("room.sizeAutomatic")],
  ...[2, 3, 4, 5, 6, 7, 8].map((size): [number, string] => [size, t("room.upTo", { size })]),
];

function timerInWords(seconds: number): string {
  if (seconds === 0) return t("room.noTimer");
  if (seconds === DAY_SECONDS) return t("room.timerDay");
  return seconds % 60 === 0
    ? t("room.timerMinutes", { count: seconds / 60 })
    : t("room.timerSeconds", { count: seconds });
}

/** A program may have set any other. */
const timersWith = (current: number) =>
  [...new Set([15, 30, 60, 300, DAY_SECONDS, current, 0])].map((seconds): [number, string] => [
    seconds,
    timerInWords(seconds),
  ]);

interface Props {
  live: LiveRoom;
  room: Room;
  dealing: Dealing;
  builtIn: VariantName[];
}

/** The room's settings, which every deal follows, whoever makes it. */
export function NextGame({ live, room, dealing, builtIn }: Props) {
  const { attempt } = live.trouble;
  const {
    variant = builtIn[0]?.id ?? "",
    tableSize = 0,
    turnSeconds,
    finish,
    dice,
  } = room.defaults;
  const hasRealDice = dice?.mode === "manual";
  const set = (changes: RoomDefaults) => attempt(() => live.changeDefaults(changes));
  const { answer: board } = useAnswer(
    variant,
    async () => builtIn.find(({ id }) => id === variant) ?? getVariant(variant),
  );

  async function sitIn(name: string): Promise<void> {
    const namesake = room.members.find((member) => isSameName(member.name, name));
    const question = t("room.isThatYou", { name: isolated(name) });
    const isSheHere = namesake && (await confirm({ question, yes: t("room.thatIsMe") }));
    if (!namesake || isSheHere) await live.sitIn(name, namesake);
  }

  return (
    <section class="panel">
      <h2>{t("room.nextGame")}</h2>
      {!live.me.value && (
        <Form class="share-link" onSubmit={({ name = "" }) => attempt(() => sitIn(name))}>
          <NameBox label={t("room.hostName")} />
          <button type="submit">{t("room.playToo")}</button>
        </Form>
      )}
      <div class="row menus">
        <BoardMenu
          builtIn={builtIn}
          chosen={board ?? { id: variant, name: "" }}
          onChange={({ id }) => set({ variant: id })}
        />
        <Menu
          label={t("room.tableSize")}
          value={tableSize}
          choices={tableSizes()}
          onChange={(size) => set({ tableSize: size || undefined })}
        />
        {!hasRealDice && (
          <Menu
            label={t("room.turnTimer")}
            value={turnSeconds ?? 0}
            choices={timersWith(turnSeconds ?? 0)}
            onChange={(seconds) => set({ turnSeconds: seconds || undefined })}
          />
        )}
      </div>
      <QuizChoice
        inUse={room.defaults.quiz}
        variantId={variant}
        players={dealing.largestTable}
        finish={finish}
        onChange={(quiz) => set({ quiz })}
      />
      <div>
        <Switch
          label={t("room.forPlaces")}
          value={finish === "all"}
          onChange={(isOn) => set({ finish: isOn ? "all" : "first" })}
        />
        <Switch
          label={t("room.realDice")}
          value={hasRealDice}
          onChange={(isOn) =>
            set({
              dice: { mode: isOn ? "manual" : "fair" },
              turnSeconds: isOn ? undefined : USUAL_TIMER_SECONDS,
            })
          }
        />
        <Switch
          label={t("room.anyoneMayStart")}
          value={room.membersMayDeal}
          onChange={(membersMayDeal) => attempt(() => live.change({ membersMayDeal }))}
        />
      </div>
      <div class="row">
        <DealButton live={live} dealing={dealing} />
        <StopButton live={live} />
      </div>
    </section>
  );
}
