import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JavaClass, JavaField, JavaMethod } from '../../model/classes';
import { cached } from '../../syntax/memo';

/**
 * signatures.tsv is written by `npm run signatures`. Its first line lists the releases. Each other line is a class's
 * name, the releases that have it, and its rows as JSON. Releases are the bits of a number.
 */
export type Row =
  | [releases: number, kind: 'class', flags: number, parents: readonly string[]]
  | [releases: number, kind: 'field', flags: number, name: string, type: string]
  | [releases: number, kind: 'method', flags: number, name: string, parameters: readonly string[], returns: string, more?: More];

type More = Pick<JavaMethod, 'parameterNames' | 'creates' | 'declares'>;

export const SIGNATURES_PATH = join(__dirname, 'signatures.tsv');

/** Only the rows of the classes that are asked for are parsed. */
const tableAt = cached((path: string) => {
  const [head = '', ...lines] = readFileSync(path, 'utf8').trimEnd().split('\n');
  const classes = lines.map((line) => {
    const [name = '', releases, rows = '[]'] = line.split('\t');
    return [name, { releases: Number(releases), rows }] as const;
  });
  return { releases: head.trimEnd().split('\t'), classes: new Map(classes) };
});

export function bundledReleases(): readonly string[] {
  return tableAt(SIGNATURES_PATH).releases;
}

/** The classes of one release of Storm. */
export const bundledIn = cached((release: string) => {
  const { releases, classes } = tableAt(SIGNATURES_PATH);
  const bit = 1 << releases.indexOf(release);
  const names = [...classes].filter(([, { releases }]) => releases & bit).map(([name]) => name);
  const find = cached((name: string) => classOf(name, JSON.parse(classes.get(name)?.rows ?? '[]') as Row[], bit));
  const namesIn = cached((packageName: string) => names.filter((name) => name.slice(0, name.lastIndexOf('.')) === packageName));
  return { names, namesIn, find };
});

function classOf(name: string, ofAllReleases: readonly Row[], bit: number): JavaClass | undefined {
  const rows = ofAllReleases.filter(([releases]) => releases & bit);
  const head = rows.find((row) => row[1] === 'class');
  const fields: JavaField[] = [];
  const methods: JavaMethod[] = [];
  for (const row of rows) {
    if (row[1] === 'field') fields.push({ flags: row[2], name: row[3], type: row[4] });
    if (row[1] === 'method') methods.push({ flags: row[2], name: row[3], parameters: row[4], returns: row[5], ...row[6] });
  }
  return head && { name, flags: head[2], parents: head[3], fields, methods };
}
