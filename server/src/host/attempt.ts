/** Nothing if the work throws. A path from a file can be anything: too long, through a file, or forbidden. */
export function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
