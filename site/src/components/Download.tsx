export function download(fileName: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Only for numbers and our own words, none of which needs quoting. The first row is the heading. */
export function CsvButton(props: {
  name: string;
  label: string;
  rows(): (string | number | undefined)[][];
}) {
  const save = () => {
    const lines = props.rows().map((row) => `${row}\r\n`);
    download(`${props.name}.csv`, new Blob(lines, { type: "text/csv" }));
  };
  return (
    <button type="button" class="as-link" onClick={save}>
      {props.label} as CSV
    </button>
  );
}
