import { type Board, completeBoard, jumpFault, MAX_SIZE } from "../engine/board.ts";
import { squareFaults } from "../engine/variant.ts";
import { invalid, type Problem } from "../problems.ts";
import { AS_A_NOTE, type Extent, type Findings, type Found, isGuess } from "./findings.ts";
import type { Quote } from "./ledger.ts";

export type ReadJump = Quote & { from: number; to: number; sure: boolean };

/** The jumps that fit the board. A guess that does not fit is left out, and any other is refused. */
function fittingJumps(findings: Findings, { size, source }: Extent): Found[] {
  const { ledger } = findings;
  const kept = new Map<number, Found>();
  const surestFirst = findings.jumps.toSorted(
    (a, b) => Number(isGuess(a)) - Number(isGuess(b)) || Number(b.sure) - Number(a.sure),
  );
  const furthest = findings.furthestSquare();
  for (const jump of surestFirst) {
    const { from, to, start, end, label } = jump;
    // "Climb from 1 to 100" is the whole game.
    if (isGuess(jump) && from === 1 && to >= (label ? size : furthest)) continue;
    const fault = jumpFault(jump, size);
    const rival = kept.get(from);
    if (!fault && (rival?.to ?? to) === to) {
      kept.set(from, rival ?? jump);
      ledger.use(start);
      ledger.use(end);
    } else if (isGuess(jump)) continue;
    else if (fault) {
      const needed = Math.max(from + 1, to);
      const mayBeLarger =
        fault.reason === "jump-off-board" && source !== "text" && needed <= MAX_SIZE;
      const advice = `If the board is larger, give its size, such as "size: ${needed}".`;
      const detail = `${fault.detail} ${mayBeLarger ? advice : AS_A_NOTE}`;
      const params = { ...fault.params, ...(mayBeLarger && { needed }) };
      findings.refuse(start, { reason: fault.reason, detail, params }, [from, to]);
    } else if (rival) {
      const line = ledger.lineOf(rival.start);
      const detail = `Square ${from} already starts a jump, on line ${line}. Keep one.`;
      findings.refuse(start, { reason: "jumps-share-start", detail }, [from]);
    }
  }
  return [...kept.values()].sort((a, b) => a.start.at - b.start.at);
}

function noBoardIn({ ledger, otherTable }: Findings, [first]: Quote[]): Problem {
  if (!otherTable)
    return invalid({
      reason: "no-jumps",
      detail: 'No snakes or ladders were found. Write one on each line, such as "3 -> 22".',
      line: first?.line,
    });
  return invalid({
    reason: "no-jumps",
    detail:
      'This table holds no board. Head its columns "From" and "To", or "Square" with "Ladder", "Snake" or "Question".',
    params: { in: "table" },
    line: ledger.lineOf(otherTable),
  });
}

/** The board that the findings make, where each jump came from, and what was left over. */
export function assemble(
  findings: Findings,
  extent: Extent,
): { board: Board; read: ReadJump[]; ignored: Quote[] } {
  const { ledger, squares } = findings;
  const jumps = fittingJumps(findings, extent);
  const board = completeBoard({
    size: extent.size,
    columns: extent.columns,
    ladders: jumps.filter(({ type }) => type === "ladder"),
    snakes: jumps.filter(({ type }) => type === "snake"),
    squares,
  });
  for (const { reason, detail, params, squares: named = [] } of squareFaults(squares, board)) {
    const where = squares.findLast(({ square }) => square === named[0]) ?? { at: 0 };
    findings.refuse(where, { reason, detail, params }, named);
  }
  findings.checkFaults();

  const ignored = ledger.unused();
  const isPlainlyEmpty = extent.source === "text" && ignored.length === 0;
  if (jumps.length + squares.length === 0 && !isPlainlyEmpty) throw noBoardIn(findings, ignored);
  const read = jumps.map(({ start, from, to, sure }) => ({
    ...ledger.quote(start),
    from,
    to,
    sure,
  }));
  return { board, read, ignored };
}
