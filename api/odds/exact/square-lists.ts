export const ascending = (squares: Iterable<number>) => [...squares].sort((a, b) => a - b);
