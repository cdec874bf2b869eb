export function sumOf<T>(items: readonly T[], amount: (item: T) => number | undefined): number {
  return items.reduce((total, item) => total + (amount(item) ?? 0), 0);
}

export function maxBy<T>(items: readonly T[], amount: (item: T) => number | undefined): T | undefined {
  return items.reduce<T | undefined>(
    (best, item) => ((amount(item) ?? -Infinity) > (best === undefined ? -Infinity : (amount(best) ?? 0)) ? item : best),
    undefined,
  );
}

/** Nothing when there are no amounts, or one is unknown. */
export function sumIfKnown(amounts: readonly (number | undefined)[] = []): number | undefined {
  return amounts.length > 0 && !amounts.includes(undefined) ? sumOf(amounts, (amount) => amount) : undefined;
}
