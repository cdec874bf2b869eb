import { memoized } from '../syntax/memo';
import type { SourceFile } from '../syntax/source';
import type { Distinct } from '../lint/distinct';
import { pathInRepository } from './repository-path';

const HASHED_CHARACTERS = 100;

/** SARIF's partial fingerprints of each finding, by which a code host knows it again after the file has changed. */
export function fingerprintsOf(findings: readonly Distinct[]): Record<string, string | undefined>[] {
  const numbered = counter();
  return findings.map(({ rule, at, message }) => ({
    primaryLocationLineHash: lineHashesOf(at.file)[at.file.positionAt(at.start).line],
    // The numbers in a message, such as a line or a rate, change while the fault stays.
    'finding/v1': numbered(hashOf(`${rule}\n${pathInRepository(at.file)}\n${message.replace(/\b\d[\d,.]*/g, '')}`)),
  }));
}

/**
 * GitHub reads only this fingerprint, and its upload action warns of a value that is not its own:
 * a hash of the 100 characters from the start of the line, without blanks.
 */
const lineHashesOf = memoized(({ text }: SourceFile): string[] => {
  const packed = `${text.replace(/\r\n?/g, '\n').replace(/[ \t]/g, '')}\uFFFF`;
  const starts = [0, ...Array.from(packed.matchAll(/\n/g), ({ index }) => index + 1)];
  const numbered = counter();
  return starts.map((start) => numbered(hashOf(packed.slice(start, start + HASHED_CHARACTERS).padEnd(HASHED_CHARACTERS, '\0'))));
});

function hashOf(text: string): string {
  let hash = 0n;
  for (let index = 0; index < text.length; index++) hash = BigInt.asUintN(64, hash * 37n + BigInt(text.charCodeAt(index)));
  return hash.toString(16);
}

/** Tells equal hashes apart by their order. */
function counter(): (hash: string) => string {
  const counts = new Map<string, number>();
  return (hash) => {
    counts.set(hash, (counts.get(hash) ?? 0) + 1);
    return `${hash}:${counts.get(hash)}`;
  };
}
