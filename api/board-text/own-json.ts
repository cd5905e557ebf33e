import type { Ledger } from "./ledger.ts";
import type { Item } from "./trees.ts";

export interface OwnFields {
  name?: string;
  /** As they were written. Whoever takes them checks them. */
  rules?: unknown;
}

function dataOf({ at, text, items }: Item, ledger: Ledger): unknown {
  if (items?.some(({ key }) => key))
    return Object.fromEntries(items.map((item) => [item.key, dataOf(item, ledger)]));
  if (items) return items.map((item) => dataOf(item, ledger));
  ledger.use({ at, text });
  if (text === "true" || text === "false") return text === "true";
  return /^\d+$/.test(text) ? Number(text) : text;
}

/** The name and the rules of a variant's own JSON, which is known by its `board` and its `rules`. */
export function ownFieldsOf(root: Item, ledger: Ledger): OwnFields {
  const fields = new Map(root.items?.[0]?.items?.map((item) => [item.key, item]));
  const name = fields.get("name");
  const rules = fields.get("rules");
  const hasNamedRules = rules?.items?.every(({ key }) => key);
  if (!fields.get("board")?.items || !rules || !hasNamedRules) return {};
  // These say nothing of the board that the rest does not.
  for (const known of [name, fields.get("id"), fields.get("description")])
    if (known) ledger.use(known);
  return { name: name?.text, rules: rules.items?.length ? dataOf(rules, ledger) : {} };
}
