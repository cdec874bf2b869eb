import { distance } from 'fastest-levenshtein';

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

/** Text from a file, set off and kept short enough for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

/** Thousands are grouped by hand because the first use of Intl costs tens of milliseconds. */
export function figure(value: number): string {
  const rounded = Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3));
  return Math.abs(rounded) >= 1000 ? String(rounded).replace(/\B(?=(\d{3})+$)/g, ',') : String(rounded);
}

export function count(value: number, noun: string): string {
  return `${figure(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function listed(words: readonly string[], conjunction: 'and' | 'or' = 'and', most = 8): string {
  if (words.length > most) return `${words.slice(0, most).join(', ')} ${conjunction} ${words.length - most} more`;
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)}`;
}

export function seconds(milliseconds: number): string {
  return milliseconds < 1000 ? `${figure(milliseconds)} ms` : `${figure(milliseconds / 1000)} s`;
}

export function duration(secondsLong: number): string {
  const [size, unit] = (
    [
      [86_400, 'd'],
      [3600, 'h'],
      [60, 'min'],
    ] as const
  ).find(([length]) => secondsLong >= 2 * length) ?? [1, 's'];
  return `${Math.round(secondsLong / size)} ${unit}`;
}
