import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { describe, expect, test } from "vitest";
import { play, startingFrom, takeBackOf } from "../../api/engine/game.ts";
import { courseOf } from "../../api/engine/step.ts";
import { completeSetup } from "../../api/engine/variant.ts";
import { FAULTS, reasonOf } from "../../api/faults.ts";
import { CATALOGUES, wordsIn } from "../../api/languages/catalogues.ts";
import { LANGUAGES } from "../../api/languages/languages.ts";
import { narrate } from "../../api/languages/narration.ts";
import { faultInWords, problemInWords } from "../../api/languages/problems.ts";
import { PROBLEMS } from "../../api/problems.ts";

const partsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...partsOf(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => partsOf(value)),
  ]);
const argumentsOf = (message) =>
  partsOf(parse(message)).filter(({ type }) => type !== TYPE.literal && type !== TYPE.pound);
const namesOf = (message) => new Set(argumentsOf(message).map(({ value }) => value));

const SPECIAL = {
  squares: [
    { square: 2, effect: "roll-again" },
    { square: 5, effect: "miss-turn" },
  ],
};
const JUMPS = {
  size: 20,
  ladders: [{ from: 1, to: 9 }],
  snakes: [
    { from: 9, to: 7 },
    { from: 3, to: 0 },
  ],
};
/** A variant, where the pawns stand, and the throws. The last throw is a kind of move. */
const MOVES = [
  [{}, [0, 0], [[4]]],
  [{ board: JUMPS }, [0, 0], [[1]]],
  [{ board: JUMPS }, [0, 0], [[3]]],
  [{ board: JUMPS, rules: { chainJumps: true } }, [0, 0], [[1]]],
  [{ rules: { entry: [1, 6] } }, [0, 0], [[4]]],
  [{}, [98, 0], [[4]]],
  [{ rules: { overshoot: "bounce" } }, [98, 0], [[5]]],
  [{}, [98, 0], [[2]]],
  [{}, [98, 98, 0], [[2], [2]]],
  [{ rules: { capture: "restart" } }, [1, 5], [[4]]],
  [{ rules: { capture: "restart" } }, [1, 5, 5], [[4]]],
  [{ rules: { bonusRoll: "highest" } }, [0, 0], [[6]]],
  [{ rules: { bonusRoll: "doubles", diceCount: 2 } }, [0, 0], [[2, 2]]],
  ...["undo-turn", "end-turn", "restart"].map((thirdBonus) => [
    { rules: { bonusRoll: "highest", thirdBonus } },
    [1, 0],
    [[6], [6], [6]],
  ]),
  [{ board: SPECIAL }, [0, 0], [[2]]],
  [{ board: SPECIAL }, [0, 0], [[5]]],
  [{ board: SPECIAL }, [0, 0], [[5], [1]]],
];

function lastMoveOf([draft, squares, throws]) {
  const course = courseOf(completeSetup({ board: {}, rules: {}, ...draft }));
  let played = { state: startingFrom(squares, "all") };
  for (const faces of throws) played = play(course, played.state, faces);
  return { rules: course.rules, ...played };
}

describe.each(LANGUAGES.map(({ code }) => code))("%s", (language) => {
  const t = wordsIn(language);
  const catalogue = CATALOGUES[language];

  test("has every message, and no argument that it is not given", () => {
    expect(Object.keys(catalogue).sort()).toEqual(Object.keys(CATALOGUES.en).sort());
    for (const [key, message] of Object.entries(catalogue)) {
      const given = [
        ...namesOf(CATALOGUES.en[key]),
        ...(key.startsWith("move.step.") ? ["name"] : []),
      ];
      expect(given, key).toEqual(expect.arrayContaining([...namesOf(message)]));
    }
  });

  test.each([0, 1, 2, 1_000_000])("words every message with %i", (count) => {
    for (const [key, message] of Object.entries(catalogue)) {
      const values = argumentsOf(message).map(({ value, type }) => [
        value,
        type === TYPE.tag ? (inner) => inner.join("") : count,
      ]);
      expect(t(key, Object.fromEntries(values)), key).not.toMatch(/^$|[{}]|undefined|NaN/);
    }
  });

  test("tells every kind of move apart", () => {
    const played = MOVES.map(lastMoveOf);
    const [{ rules, move, state }] = played;
    const moves = [...played, { rules, move: takeBackOf(move, state) }];
    const inEnglish = moves.map((each) => narrate(wordsIn(), each.rules, each.move));
    const sentences = moves.map((each) => narrate(t, each.rules, each.move));
    expect(new Set(sentences).size).toBe(moves.length);
    expect(sentences.filter((sentence) => inEnglish.includes(sentence)).length).toBe(
      language === "en" ? moves.length : 0,
    );
  });

  test.each(["constructor", "__proto__", "{name}", "<b>'#"])(
    "a player may be called %s",
    (name) => {
      const { rules, move } = lastMoveOf(MOVES[0]);
      expect(narrate(t, rules, move, () => name)).toContain(name);
    },
  );

  test("words every problem and every reason", () => {
    const sentencesIn = (words) => [
      ...Object.keys(PROBLEMS).map((code) => problemInWords(words, { code })),
      ...Object.keys(FAULTS)
        .map(reasonOf)
        .map((reason) => faultInWords(words, { reason, detail: "", params: {} })),
    ];
    const inEnglish = sentencesIn(wordsIn());
    for (const sentence of sentencesIn(t)) {
      expect(sentence).toMatch(/\p{L}/u);
      expect(inEnglish.includes(sentence), sentence).toBe(language === "en");
    }
  });
});
