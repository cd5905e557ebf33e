import type { ComponentChildren } from "preact";

/** A table's heading row. A column of buttons has none of its own. */
export function Heads({ of, hasButtons }: { of: ComponentChildren[]; hasButtons?: boolean }) {
  return (
    <thead>
      <tr>
        {of.map((head, column) => (
          <th key={column} scope="col">
            {head}
          </th>
        ))}
        {hasButtons && <td />}
      </tr>
    </thead>
  );
}
