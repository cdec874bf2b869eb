import { distance } from 'fastest-levenshtein';
import { quote } from './phrases';

/** Among more names than this, a near one is as likely chance, and comparing each slip with each name takes too long. */
const MAX_CANDIDATES = 1000;

/** The candidate that `word` is most likely a slip for, ignoring case. */
export function closest(
  word: string,
  candidates: Iterable<string>,
  tolerance = Math.max(1, Math.min(3, Math.floor(word.length / 3))),
): string | undefined {
  const wanted = word.toLowerCase();
  let best: string | undefined;
  let budget = MAX_CANDIDATES;
  for (const candidate of candidates) {
    if (--budget < 0) return undefined;
    if (candidate === word || Math.abs(candidate.length - word.length) > tolerance) continue;
    const other = candidate.toLowerCase();
    const apart = isSwapOfNeighbours(wanted, other) ? 1 : distance(wanted, other);
    if (apart <= tolerance) [best, tolerance] = [candidate, apart - 1];
  }
  return best;
}

function isSwapOfNeighbours(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  return at < a.length && a[at] === b[at + 1] && a[at + 1] === b[at] && a.slice(at + 2) === b.slice(at + 2);
}

export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : ` Did you mean ${quote(suggestion)}?`;
}
