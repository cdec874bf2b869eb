export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export function divisorsOf(value: number): number[] {
  const divisors = new Set<number>();
  for (let low = 1; low * low <= value; low++) if (value % low === 0) divisors.add(low).add(value / low);
  return [...divisors].sort((a, b) => a - b);
}

/** The closest candidate on each side of `value`, nearest first; a tie goes to the larger. */
export function neighbours(value: number, candidates: readonly number[]): number[] {
  const sorted = candidates.toSorted((a, b) => a - b);
  const found = [sorted.find((candidate) => candidate > value), sorted.findLast((candidate) => candidate < value)];
  return found.filter((candidate) => candidate !== undefined).sort((a, b) => Math.abs(a - value) - Math.abs(b - value));
}

/** The positive multiples of `step` on each side of `value`, nearest first. */
export function multiplesAround(value: number, step: number): number[] {
  const below = Math.floor(value / step) * step;
  return neighbours(
    value,
    [below, below + step].filter((multiple) => multiple > 0),
  );
}
