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

/** Computes once for each key, and keeps the results for as long as the function that it returns is kept. */
export function cached<Key, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new Map<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, compute(key));
    return results.get(key) as Result;
  };
}
