import { collection } from "../storage.ts";

/** What this browser knows of a game's dice for itself, to check the server's account against. */
export interface DiceRecord {
  /** As first seen. */
  commitment: string | null;
  /** By the move that it was sent for. `moveCount` is how many moves the answer made with it. */
  sent: Record<number, { entropy: string; moveCount: number }>;
}

const records = collection<DiceRecord>("snakes-and-ladders.dice", 50);

// Not randomUUID, which a page served over plain HTTP does not have.
export const randomText = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function keepDiceRecord(gameId: string, commitment: string | null) {
  let known: DiceRecord = { commitment, sent: {} };
  /** Another tab may have added to it, and a browser may refuse to store it. */
  function update(sent: DiceRecord["sent"] = {}): DiceRecord {
    const stored = records.get(gameId) ?? known;
    known = { commitment: stored.commitment, sent: { ...known.sent, ...stored.sent, ...sent } };
    records.put(gameId, known);
    return known;
  }
  update();
  return {
    read: () => update(),
    /** The same for every try at one move, so that a server gains nothing by losing a roll. */
    entropyFor(seq: number): string {
      const { entropy = randomText(), moveCount = 0 } = update().sent[seq] ?? {};
      update({ [seq]: { entropy, moveCount } });
      return entropy;
    },
    confirm: (seq: number, entropy: string, moveCount: number) =>
      void update({ [seq]: { entropy, moveCount } }),
  };
}
