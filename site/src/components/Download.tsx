import { t } from "../language.ts";

export function download(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A translated label may hold a comma or a quotation mark. */
function csvCell(value: string | number = ""): string {
  const text = String(value);
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Only for numbers and our own words. The first row is the heading. */
export function CsvButton(props: {
  name: string;
  label: string;
  rows(): (string | number | undefined)[][];
}) {
  const save = () => {
    const text = props
      .rows()
      .map((row) => `${row.map((cell) => csvCell(cell))}\r\n`)
      .join("");
    // Excel reads a file as UTF-8 only if it starts with this mark.
    const mark = /\P{ASCII}/u.test(text) ? "\ufeff" : "";
    download(`${props.name}.csv`, new Blob([mark, text], { type: "text/csv" }));
  };
  return (
    <button type="button" class="as-link" onClick={save}>
      {t("common.asCsv", { label: props.label })}
    </button>
  );
}
