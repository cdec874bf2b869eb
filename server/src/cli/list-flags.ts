import { delimiter } from 'node:path';
import type { parseArgs } from 'node:util';
import { holdsClasses } from '../host/classpath/recognise';
import { statOf } from '../host/stat';
import { MAIN_NAME } from '../sources/detect';

type Token = NonNullable<ReturnType<typeof parseArgs>['tokens']>[number];

const isPair = (word: string): boolean => /^.+=[^/\\*]*$/.test(word) && !MAIN_NAME.test(word) && !statOf(word);

/** For each flag that --help shows with "...", whether a word after its value is one more value, and not a path. */
const CONTINUES = new Map<string, (word: string) => boolean>([
  ['latency', isPair],
  ['partitions', isPair],
  ['fan-out', isPair],
  ['pin', (word) => !MAIN_NAME.test(word) && statOf(word)?.isFile() !== true],
  ['classpath', (word) => word.split(delimiter).some(holdsClasses)],
]);

/** Turns `--pin a b t.yaml` into `--pin a --pin=b t.yaml`. */
export function withListsSpeltOut(args: readonly string[], tokens: readonly Token[]): string[] {
  const values: { index: number; flag: string; word: string }[] = [];
  let flag = '';
  for (const token of tokens) {
    if (token.kind === 'positional' && CONTINUES.get(flag)?.(token.value))
      values.push({ index: token.index, flag, word: token.value });
    else flag = token.kind === 'option' ? token.name : '';
  }
  // Every command needs a path, and a folder can hold both classes and topologies.
  const isPathMissing = tokens.filter(({ kind }) => kind === 'positional').length === values.length;
  if (isPathMissing && statOf(values.at(-1)?.word ?? '')?.isDirectory() && values.at(-1)?.flag === 'classpath') values.pop();
  return values.reduce((spelt, { index, flag, word }) => spelt.with(index, `--${flag}=${word}`), [...args]);
}
