// Writes board.html: a board's picture, its article and a game. Run it with: npx tsx@4.23.16 own-site.mts
import { writeFileSync } from "node:fs";

const API = "http://127.0.0.1:3000";
const VARIANT = process.env.VARIANT ?? "classic";
const LANGUAGE = "en";

interface Section {
  heading: string;
  paragraphs: string[];
  table: { columns: string[]; rows: string[][] } | null;
}

const answer = await fetch(`${API}/v1/variants/${VARIANT}/article?lang=${LANGUAGE}`);
if (!answer.ok) throw new Error(await answer.text());
const { title, sections } = (await answer.json()) as { title: string; sections: Section[] };

// The article is plain text, and a board's name is whatever its maker typed.
const escaped = (text: string) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const each = (tag: string, texts: string[]) =>
  texts.map((text) => `<${tag}>${escaped(text)}</${tag}>`).join("");

function sectionOf({ heading, paragraphs, table }: Section): string {
  const rows = table && [each("th", table.columns), ...table.rows.map((row) => each("td", row))];
  const tableHtml = rows ? `<table><tr>${rows.join("<tr>")}</table>` : "";
  return each("h2", [heading]) + each("p", paragraphs) + tableHtml;
}

writeFileSync(
  "board.html",
  `<!doctype html>
<html lang="${LANGUAGE}">
<meta charset="utf-8">
<title>${escaped(title)}</title>
<h1>${escaped(title)}</h1>
<img src="${API}/v1/variants/${VARIANT}/board.svg" alt="" width="480">
${sections.map(sectionOf).join("\n")}
<iframe src="${API}/embed/?variant=${VARIANT}&lang=${LANGUAGE}" title="${escaped(title)}"
  style="width: 100%; max-width: 900px; height: 640px; border: 0"></iframe>
`,
);
