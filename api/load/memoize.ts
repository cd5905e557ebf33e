/** Works out a value once for each object, and keeps it for as long as that object lives. */
export function memoize<Source extends object, Value extends object>(
  make: (source: Source) => Value,
): (source: Source) => Value {
  const made = new WeakMap<Source, Value>();
  return (source) => {
    const known = made.get(source);
    if (known) return known;
    const value = make(source);
    made.set(source, value);
    return value;
  };
}
