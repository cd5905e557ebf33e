import type { Fault, Rules } from "../api/types.ts";
import { input, region, select } from "../dom.ts";
import type { Draft } from "./draft.ts";

type Settings = Omit<Draft, "jumps">;

/** The page's menus are built from these. */
export const MENUS = {
  overshoot: {
    label: "Too big a roll",
    choices: { stay: "Stay put", bounce: "Bounce back", win: "Win anyway" },
  },
  bonusRoll: {
    label: "Roll again",
    choices: {
      none: "Never",
      highest: "After the highest roll, such as a six",
      doubles: "After a double",
    },
  },
  thirdBonus: {
    label: "Three of those rolls in one turn",
    choices: {
      none: "Just roll again",
      "undo-turn": "Back to where the turn began",
      "end-turn": "Stay put, and the turn ends",
      restart: "Back to the start",
    },
  },
} satisfies {
  [Name in "overshoot" | "bonusRoll" | "thirdBonus"]: {
    label: string;
    choices: Record<Rules[Name], string>;
  };
};

const chosenIn = <Name extends keyof typeof MENUS>(name: Name) => select(name).value as Rules[Name];

/** A field that is left empty keeps its earlier value. */
export function readSettings(earlier: Settings): Settings {
  const numberIn = (id: string) => (input(id).value === "" ? null : input(id).valueAsNumber);
  const diceCount = select("diceCount").value === "2" ? 2 : 1;
  const bonus = chosenIn("bonusRoll");
  const bonusRoll = bonus === "doubles" && diceCount === 1 ? "highest" : bonus;
  return {
    name: input("name").value,
    size: numberIn("size") ?? earlier.size,
    columns: numberIn("columns"),
    rules: {
      ...earlier.rules,
      diceCount,
      sides: numberIn("sides") ?? earlier.rules.sides,
      start: select("start").value === "1" ? 1 : 0,
      entry: input("entry").value.match(/\d+/g)?.map(Number) ?? [],
      overshoot: chosenIn("overshoot"),
      bonusRoll,
      thirdBonus: bonusRoll === "none" ? "none" : chosenIn("thirdBonus"),
      chainJumps: input("chainJumps").checked,
    },
  };
}

export function showSettings({ name, size, columns, rules }: Settings): void {
  const texts = { name, size, columns, sides: rules.sides, entry: rules.entry.join(", ") };
  for (const [id, value] of Object.entries(texts)) input(id).value = String(value ?? "");
  for (const id of ["diceCount", "start", "overshoot", "bonusRoll", "thirdBonus"] as const)
    select(id).value = String(rules[id]);
  input("chainJumps").checked = rules.chainJumps;
  select("thirdBonus").disabled = rules.bonusRoll === "none";
  for (const option of select("bonusRoll").options)
    option.disabled = option.value === "doubles" && rules.diceCount === 1;
}

/** Each field's id is its name in the API, so a fault's pointer finds it. */
export function showSettingFaults(faults: Fault[]): void {
  const names = new Set(faults.flatMap(({ pointer }) => pointer?.split("/") ?? []));
  for (const field of region("settings").querySelectorAll("input, select"))
    field.ariaInvalid = String(names.has(field.id));
}
