import { t } from "../language.ts";
import { type Cell, csvOf } from "../views/csv.ts";
import { Button } from "./Button.tsx";

export function download(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function downloadCsv(name: string, rows: Cell[][]): void {
  const text = csvOf(rows);
  // Excel reads a file as UTF-8 only if it starts with this mark.
  const mark = /\P{ASCII}/u.test(text) ? "\ufeff" : "";
  download(`${name}.csv`, new Blob([mark, text], { type: "text/csv" }));
}

export function CsvButton(props: { name: string; label: string; rows(): Cell[][] }) {
  const save = () => downloadCsv(props.name, props.rows());
  return (
    <Button class="as-link" onClick={save}>
      {t("common.asCsv", { label: props.label })}
    </Button>
  );
}
