/** For a `Form`, which hands over its text. */
export function NumberBox(props: {
  name: string;
  label: string;
  min: number;
  max: number;
  step?: "any";
  initial?: number;
}) {
  const { label, initial = "", ...attributes } = props;
  return (
    <label>
      {label}
      <input type="number" required defaultValue={String(initial)} {...attributes} />
    </label>
  );
}
