import type { Article } from "./article.ts";
import type { Table } from "./section.ts";

const MARKUP = /[\\`*_~[\]<>&|#${}]/g;
/** What would begin a list, such as the "17." that begins a Turkish sentence. */
const LIST_MARK = /(?<=^\s*\d+)[.)]|(?<=^\s*)[-+]/;

const escaped = (text: string) => text.replace(MARKUP, "\\$&").replace(LIST_MARK, "\\$&");

const rowOf = (cells: string[]) => `| ${cells.join(" | ")} |`;

const tableOf = ({ columns, rows }: Table) =>
  [columns.map(escaped), columns.map(() => "---"), ...rows.map((row) => row.map(escaped))]
    .map(rowOf)
    .join("\n");

/** CommonMark, with GitHub's tables. */
export function markdownOf({ title, sections }: Article): string {
  const blocks = sections.flatMap(({ heading, paragraphs, table }) => [
    `## ${escaped(heading)}`,
    ...paragraphs.map(escaped),
    ...(table ? [tableOf(table)] : []),
  ]);
  return `# ${escaped(title)}\n\n${blocks.join("\n\n")}\n`;
}
