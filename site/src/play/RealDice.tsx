import { useRef, useState } from "preact/hooks";
import type { Trouble } from "../api/trouble.ts";
import { Button } from "../components/Button.tsx";
import { confirm } from "../components/Confirm.tsx";
import { Form } from "../components/fields.tsx";
import { t } from "../language.ts";
import { Face } from "./Dice.tsx";
import type { GameTable } from "./game-table.ts";
import { nameOf } from "./words.ts";

const MOST_BUTTONS = 12;
const DOUBLE_TAP_MS = 500;

/** Returns the function that tells the second half of a double tap from a tap of its own. */
function useDoubleTap(): (button: string | number) => boolean {
  const last = useRef({ button: "" as string | number, at: 0 });
  return (button) => {
    const at = performance.now();
    if (button === last.current.button && at - last.current.at < DOUBLE_TAP_MS) return true;
    last.current = { button, at };
    return false;
  };
}

/** For saying what real dice showed, one die at a time, and for putting a slip right. */
export function RealDice({ table, trouble }: { table: GameTable; trouble: Trouble }) {
  const { live, canRoll } = table;
  const { sides, diceCount, weights } = live.variant.rules;
  const { id, moveCount } = live.game.value;
  const turn = `${id} ${moveCount}`;
  const [entered, setEntered] = useState<{ face: number; turn: string }>();
  const first = entered?.turn === turn ? entered.face : undefined;
  const isDoubleTap = useDoubleTap();

  async function pick(face: number) {
    // Two quick taps on one face are a double.
    if (!canRoll || (isDoubleTap(face) && first === undefined)) return;
    if (diceCount === 2 && first === undefined) return setEntered({ face, turn });
    setEntered(undefined);
    const faces = first === undefined ? [face] : [first, face];
    const lastChance = {
      question: t("play.realDice.lastChance", {
        name: nameOf(live, table.seat),
        dice: faces.join(" + "),
      }),
      yes: t("play.realDice.finish"),
    };
    if (table.wouldEndGame(faces) && !(await confirm(lastChance))) return;
    // Another device may have moved the game on while the question was up.
    if (live.game.value.moveCount === moveCount) await trouble.attempt(() => table.roll(faces));
  }

  function undo() {
    if (isDoubleTap("undo")) return;
    if (first === undefined) void trouble.attempt(() => table.undo());
    else setEntered(undefined);
  }

  const firstLabel = diceCount === 1 ? t("play.realDice.only") : t("play.realDice.first");
  const label = first === undefined ? firstLabel : t("play.realDice.second", { face: first });
  const faces = Array.from({ length: sides }, (_, index) => index + 1).filter(
    (face) => weights[face - 1] !== 0,
  );
  return (
    <div class="real-dice across">
      <b id="which-die">{label}</b>
      <Button aria-disabled={first === undefined && !table.canUndo} onClick={undo}>
        {first === undefined ? t("play.realDice.undo") : t("play.realDice.cancel", { face: first })}
      </Button>
      {sides > MOST_BUTTONS ? (
        <Form class="row across" clearsItself onSubmit={({ face }) => pick(Number(face))}>
          <input name="face" type="number" required min={1} max={sides} aria-label={label} />
          <button type="submit" class="primary" aria-disabled={!canRoll}>
            {t("play.realDice.move")}
          </button>
        </Form>
      ) : (
        <fieldset id="faces" class="across" aria-labelledby="which-die" tabIndex={-1}>
          {faces.map((face) => (
            <Button
              key={face}
              aria-label={String(face)}
              aria-disabled={!canRoll}
              onClick={() => pick(face)}
            >
              <Face face={face} sides={sides} />
            </Button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
