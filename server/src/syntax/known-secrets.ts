import type { Stretch } from './secret-shapes';
import { lastIndexAtOrBefore } from './source';

/** Anything shorter is found by chance, unless it is in quotes. */
const MIN_LENGTH = 4;
/** This much of a secret's start gives it away, whatever follows. */
const LONG_START = 32;

/** A short word or number, which other text may hold by chance. */
export function isCommonplace(text: string): boolean {
  return text.length < 5 || /^(?:[A-Z]?[a-z._/ -]{1,20}|[\d.,]{1,7})$/.test(text);
}

/** Finds given secrets in any text, in a time that does not grow with their number. */
export class KnownSecrets {
  private readonly sorted: readonly string[];
  private readonly starts: ReadonlySet<string>;

  constructor(secrets: Iterable<string>) {
    const findable = [...secrets].filter(Boolean).map((secret) => folded(secret.length < MIN_LENGTH ? `"${secret}"` : secret));
    this.sorted = [...new Set(findable)].sort();
    this.starts = new Set(findable.map((secret) => secret.slice(0, 3)));
  }

  /** Where the text has a secret, or the start of one that was cut short. */
  stretchesIn(text: string): Stretch[] {
    const found: Stretch[] = [];
    if (this.starts.size === 0) return found;
    const searched = folded(text);
    for (let at = 0; at < text.length; at++) {
      const length = this.starts.has(searched.slice(at, at + 3)) ? this.lengthAt(text, at, searched.slice(at)) : 0;
      if (length === 0) continue;
      const isQuoted = length < MIN_LENGTH + 2 && text[at] === '"' && text[at + length - 1] === '"';
      found.push(isQuoted ? [at + 1, at + length - 1] : [at, at + length]);
      at += length - 1;
    }
    return found;
  }

  private lengthAt(text: string, at: number, rest: string): number {
    const last = this.lastUpTo(rest);
    const longest = Math.max(sharedLength(rest, this.sorted[last]), sharedLength(rest, this.sorted[last + 1]));
    const isCut = longest === rest.length || /^.?(?:\.\.\.|…)/.test(text.slice(at + longest - 1, at + longest + 3));
    if (longest >= LONG_START || (longest >= MIN_LENGTH && isCut && !/\w/.test(text.charAt(at - 1)))) return longest;
    for (rest = rest.slice(0, longest); rest;) {
      const before = this.sorted[this.lastUpTo(rest)];
      const length = sharedLength(rest, before);
      if (length !== before?.length) rest = rest.slice(0, length);
      else if (!isCommonplace(before) || standsAlone(text, at, at + length)) return length;
      else rest = rest.slice(0, length - 1);
    }
    return 0;
  }

  private lastUpTo(text: string): number {
    return lastIndexAtOrBefore(this.sorted, text, (secret) => secret);
  }
}

/** A suggestion for a name may differ from the secret only in its separators. */
function folded(text: string): string {
  return text.replace(/[/\\:$-]/g, '.');
}

function sharedLength(text: string, other = ''): number {
  let length = 0;
  while (length < other.length && text[length] === other[length]) length++;
  return length;
}

/** "storm" does not, in storm.yaml or storm-flux. */
function standsAlone(text: string, start: number, end: number): boolean {
  return !/\w[.-]?$/.test(text.slice(Math.max(0, start - 2), start)) && !/^[.-]?\w/.test(text.slice(end, end + 2));
}
