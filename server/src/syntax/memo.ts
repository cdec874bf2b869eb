/**
 * Computes once for each object, and keeps the result on that object. A WeakMap would do the same, but V8 frees its
 * values only in a full collection, so every revision of a file would pile up until then.
 *
 * `compute` is given nothing but the owner. What depends on two objects nests two calls, the longer-lived one outside.
 */
export function memoized<Owner extends object, Result>(compute: (owner: Owner) => Result): (owner: Owner) => Result {
  const slot = Symbol();
  return (owner) => {
    // It is not enumerable, so a copy of the owner does not take it along.
    if (!(slot in owner)) Object.defineProperty(owner, slot, { value: compute(owner) });
    return (owner as { [slot]: Result })[slot];
  };
}
