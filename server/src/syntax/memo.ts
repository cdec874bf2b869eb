/**
 * Computes once for each object, and keeps the result on that object. A WeakMap would do the same, but V8 frees its
 * values only in a full collection, so every revision of a file would pile up until then.
 */
export function memoized<Owner extends object, Rest extends unknown[], Result>(
  compute: (owner: Owner, ...rest: Rest) => Result,
): (owner: Owner, ...rest: Rest) => Result {
  const slot = Symbol();
  return (owner, ...rest) => {
    // It is not enumerable, so a copy of the owner does not take it along.
    if (!(slot in owner)) Object.defineProperty(owner, slot, { value: compute(owner, ...rest) });
    return (owner as { [slot]: Result })[slot];
  };
}
