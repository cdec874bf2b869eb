import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { JavaClass, JavaField, JavaMethod } from '../../model/classes';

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

/** The file stays as bytes, and only the lines that are asked for are parsed. */
export class Bundled {
  readonly releases: readonly string[];
  private readonly bytes = readFileSync(SIGNATURES_PATH);
  private readonly rows = new Map<string, readonly Row[]>();
  private readonly classes = new Map<string, JavaClass | undefined>();
  private readonly packages = new Map<string, readonly string[]>();
  private index: (readonly [name: string, releases: number])[] | undefined;

  constructor() {
    this.releases = this.lineAt(0);
  }

  find(name: string, release: string): JavaClass | undefined {
    const rows = this.rowsOf(name);
    if (rows.length === 0) return undefined;
    const key = `${release} ${name}`;
    const bit = this.bitOf(release);
    if (!this.classes.has(key))
      this.classes.set(
        key,
        classOf(
          name,
          rows.filter(([releases]) => releases & bit),
        ),
      );
    return this.classes.get(key);
  }

  names(release: string): string[] {
    this.index ??= Array.from(this.bytes.toString().matchAll(/\n(\S+)\t(\d+)/g), ([, name = '', bits]) => [name, Number(bits)]);
    const bit = this.bitOf(release);
    return this.index.filter(([, releases]) => releases & bit).map(([name]) => name);
  }

  namesIn(packageName: string, release: string): readonly string[] {
    const key = `${release} ${packageName}`;
    let names = this.packages.get(key);
    if (!names) {
      // A quick test spares most checks the list of all names.
      const all = mayBeBundled(packageName) && this.bytes.includes(`\n${packageName}.`) ? this.names(release) : [];
      this.packages.set(key, (names = all.filter((name) => name.slice(0, name.lastIndexOf('.')) === packageName)));
    }
    return names;
  }

  private rowsOf(name: string): readonly Row[] {
    let rows = this.rows.get(name);
    if (!rows) {
      const at = mayBeBundled(name) ? this.bytes.indexOf(`\n${name}\t`) : -1;
      this.rows.set(name, (rows = at < 0 ? [] : (JSON.parse(this.lineAt(at + 1)[2] ?? '[]') as Row[])));
    }
    return rows;
  }

  private lineAt(start: number): string[] {
    return this.bytes.toString('utf8', start, this.bytes.indexOf('\n', start)).trimEnd().split('\t');
  }

  private bitOf(release: string): number {
    return 1 << this.releases.indexOf(release);
  }
}

/** Spares the project's own classes a search of the whole file. */
function mayBeBundled(name: string): boolean {
  return name.startsWith('java.') || name.startsWith('org.apache.storm');
}

function classOf(name: string, rows: readonly Row[]): JavaClass | undefined {
  const head = rows.find((row) => row[1] === 'class');
  const fields: JavaField[] = [];
  const methods: JavaMethod[] = [];
  for (const row of rows) {
    if (row[1] === 'field') fields.push({ flags: row[2], name: row[3], type: row[4] });
    if (row[1] === 'method') methods.push({ flags: row[2], name: row[3], parameters: row[4], returns: row[5], ...row[6] });
  }
  return head && { name, flags: head[2], parents: head[3], fields, methods };
}

let loaded: Bundled | undefined;

export function bundled(): Bundled {
  return (loaded ??= new Bundled());
}
