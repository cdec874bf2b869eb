import { KnownSecrets } from '../syntax/known-secrets';
import { looksSecret } from '../syntax/secret-names';
import { masked, secretPartsOf, secretStretchesIn } from '../syntax/secret-shapes';

/** As saved snapshots have it. */
const MASK = '****';
const MAX_LENGTH = 1000;

/** Drops what a terminal would obey or what would reorder the text around it. */
function plainText(text: string): string {
  return text.slice(0, MAX_LENGTH).replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, '');
}

export function plainLine(text: string): string {
  return plainText(text).replace(/[\n\t]/g, ' ');
}

/** The secrets of a configuration, by their keys and by their shapes, at any depth. */
export function secretsIn(config: unknown): string[] {
  const found: string[] = [];
  const visit = (value: unknown, isSecret: boolean, depth: number): void => {
    if (typeof value === 'string' || typeof value === 'number') {
      if (isSecret) found.push(String(value));
      for (const part of secretPartsOf(String(value))) found.push(part);
    } else if (typeof value === 'object' && value !== null && depth < 8) {
      for (const [key, member] of Object.entries(value)) visit(member, isSecret || looksSecret(key), depth + 1);
    }
  };
  visit(config, false, 0);
  return found;
}

export function maskSecrets(text: string, knownSecrets: readonly string[] = []): string {
  const plain = plainText(text);
  const stretches = [...new KnownSecrets(knownSecrets).stretchesIn(plain), ...secretStretchesIn(plain)];
  stretches.sort(([a], [b]) => a - b);
  return masked(plain, stretches, MASK);
}

/** An address that may be shown and offered for editing: without its login and query if it holds a secret, or else nothing. */
export function shownAddress(address: string | undefined): string | undefined {
  if (address === undefined) return undefined;
  const isClean = (text: string): boolean => maskSecrets(text) === text && !/^(\s*\w+:\/\/)?[^/]*@/.test(text);
  return [address, address.replace(/^(\s*\w+:\/\/)?.*@/s, '$1').replace(/[?#].*/s, '')].find(isClean);
}
