import { millisecondsOf, percentile, startProduct } from "./tools.ts";

const LIMIT = 64 * 1024 - 2;
const filled = (piece, start = "", end = "") =>
  start +
  piece.repeat(Math.floor((LIMIT - Buffer.byteLength(start + end)) / Buffer.byteLength(piece))) +
  end;
const ladders = Array.from({ length: 999 }, (_, index) => ({ from: index + 1, to: 1000 }));

const SLOW_TEXTS = {
  headings: filled("snakes:\n"),
  pairs: filled("ladder 3 to 22\n"),
  sentences: filled("There is a ladder from 3 to 22. "),
  notes: filled("Bring 2 pencils\n"),
  "one long word": filled("a", "", " 3"),
  "long lines of words": filled(`${"ladder up ".repeat(2900)}3\n`),
  "long lines of letters": filled(`${"é".repeat(14_000)} 3\n`),
  "long lines of digits": filled(`${"7".repeat(29_000)}\n`),
  "long lines of marks": filled(`3${"=:-".repeat(9000)}\n`),
  "long lines of spaces": filled(`3${" \t".repeat(14_000)}x\n`),
  "other digits": filled("٨ → ٣٠\n"),
  hashes: filled(`3 ${"#".repeat(29_000)}1\n`),
  "open comments": filled(" /*"),
  "CSV rows": filled("3,22,a short note\n", "from,to,note\n"),
  "CSV headings": filled("from,to\n"),
  "CSV commas": filled(",", "from,to\n", "3"),
  "ragged CSV": filled("a,b,c,,\n", "from,to\n"),
  "wide CSV": filled(`${"square,".repeat(140)}\n`, "from,to\n"),
  "CSV quotes": filled('"', "from,to\n"),
  "the fullest JSON": JSON.stringify({ size: 1000, ladders }, null, 1),
  "JSON pairs": `[${"[3,22],".repeat(3900)}[3,22]]`,
  "JSON keys": `{${'"a":"b",'.repeat(7900)}"3":22}`,
  "JSON lists": `[${"[],".repeat(5000)}[]]`,
  "JSON strings": `[${'"a",'.repeat(15_900)}"a"]`,
  "broken JSON": `[${'"a" '.repeat(15_000)}]`,
  "pairs as keys": `{${"3:22,".repeat(7900)}}`,
  "a long label": filled(`${"snakes [".repeat(3500)} 3, 4, 5\n`),
  "wide headings": filled(`${"top,".repeat(39)}\n`, "from,to\n"),
  brackets: filled("["),
  YAML: `ladders:\n${"  - from: 3\n    to: 22\n".repeat(2700)}`,
  "YAML keys": `a:\n${" bcd: e\n".repeat(8000)}`,
  XML: `<board>${'<ladder from="3" to="22"/>'.repeat(2500)}</board>`,
  "keys that all differ": `{${Array.from({ length: 7900 }, (_, index) => `K${index.toString(36)}: 1`).join(",")}}`,
  "XML tags": `<a>${"<b/>".repeat(7900)}</a>`,
};

export async function parsing() {
  const product = await startProduct();
  const answer = async (body) => {
    const response = await fetch(`${product.url}/v1/boards/parse`, { method: "POST", body });
    await response.text();
    if (![200, 422].includes(response.status)) throw new Error(`Parsing gave ${response.status}.`);
  };
  await answer("3 -> 22");
  const results = [];
  for (const [name, text] of Object.entries(SLOW_TEXTS)) {
    const times = [];
    // Answers are cached, so no two texts are the same.
    while (times.length < 3)
      times.push(await millisecondsOf(() => answer(text + " ".repeat(times.length))));
    results.push({ name, value: percentile(times, 0.5), most: Math.max(...times) });
  }
  const [{ name, value }] = results.toSorted((a, b) => b.value - a.value);
  const most = Math.round(Math.max(...results.map((result) => result.most)));
  const note = `${name}; slowest single answer ${most} ms`;
  return [{ what: "Reading the slowest text as a board", unit: "ms", value, note }];
}
