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

/** Like `closest`, where names that we cannot see may exist, so that one which only resembles another must pass. */
export function slipFor(word: string, candidates: Iterable<string>, tolerance?: number): string | undefined {
  const near = closest(word, candidates, tolerance);
  return near === undefined || areSiblings(word, near) ? undefined : near;
}

/** Whether two names that are spelt alike look like two of a family: `sink1` and `sink2`, or `db.host` and `db.port`. */
export function areSiblings(a: string, b: string): boolean {
  const partsOf = (name: string): string[] =>
    (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((part) => part.toLowerCase());
  const [ours, theirs] = [partsOf(a), partsOf(b)];
  if (ours.join('') === theirs.join('') || ours.toSorted().join() === theirs.toSorted().join()) return false;
  if (a.replace(/\D/g, '') !== b.replace(/\D/g, '')) return true;
  if (ours.length === theirs.length) return ours.some((part, index) => !isSlipOfWord(part, theirs[index] ?? ''));
  const [fewer, more] = ours.length < theirs.length ? [ours, theirs] : [theirs, ours];
  return fewer.every((part) => more.includes(part));
}

/** The shorter two words are, the less they may differ: `min` is no slip for `max`, nor `https` for `http`. */
function isSlipOfWord(a: string, b: string): boolean {
  if (a === b || isSwapOfNeighbours(a, b)) return true;
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  if (long.length < 3 || (short === 'http' && long === 'https')) return false;
  if (distance(a, b) === 1) return long.length > 3 || a[0] === b[0];
  return a.startsWith(b.slice(0, 2)) && (short.length > 5 || (short.length > 2 && long.startsWith(short)));
}
