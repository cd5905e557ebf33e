import { type Board, completeBoard, jumpFault, MAX_SIZE } from "../engine/board.ts";
import { squareComplaints } from "../engine/variant.ts";
import type { Complaint } from "../faults.ts";
import { invalid, type Problem } from "../problems.ts";
import { type Extent, type Findings, type Found, isGuess } from "./findings.ts";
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
      const [kind, facts] = fault;
      const needed = Math.max(from + 1, to);
      const offBoard: Complaint =
        source !== "text" && needed <= MAX_SIZE
          ? ["jump-off-board.may-be-larger", { ...facts, needed }]
          : ["jump-off-board.in-text", facts];
      findings.refuse(start, kind === "jump-off-board" ? offBoard : fault, [from, to]);
    } else if (rival) {
      const other = ledger.lineOf(rival.start);
      findings.refuse(start, ["jumps-share-start.in-text", { from, other }], [from]);
    }
  }
  return [...kept.values()].sort((a, b) => a.start.at - b.start.at);
}

function noBoardIn({ ledger, otherTable }: Findings, [first]: Quote[]): Problem {
  if (!otherTable) return invalid("no-jumps", {}, { line: first?.line });
  return invalid("no-jumps.table", { in: "table" }, { line: ledger.lineOf(otherTable) });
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
  for (const [index, complaint] of squareComplaints(squares, board)) {
    const { square = 0, at = 0 } = squares[index] ?? {};
    findings.refuse({ at }, complaint, [square]);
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
