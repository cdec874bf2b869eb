import ignore, { type Ignore } from 'ignore';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { PROPERTIES_NAME } from '../sources/detect';
import { attempt } from './attempt';
import { statOf } from './stat';

const WANTED = /\.(?:ya?ml|flux|json|config|properties)$/i;
const SKIPPED_FOLDERS = /^(?:\..*|node_modules)$/;
const BUILD_OUTPUT = new Map([
  ['target', /^pom\.xml$/],
  ['build', /^build\.gradle/],
]);

export interface Found {
  readonly paths: readonly string[];
  /** False when the search stopped at its limit. */
  readonly complete: boolean;
  /** Those that were searched. */
  readonly folders?: readonly string[];
  /** Folders that could not be listed. */
  readonly unreadable?: readonly string[];
}

interface Gitignore {
  readonly folder: string;
  readonly rules: Ignore;
}

/**
 * The files under a folder that may be ours, nearest first. It leaves out build output and what .gitignore files
 * there name, except properties files, which are often ignored for the secrets that they hold.
 */
export function walk(root: string, maxEntries = Infinity): Found {
  const found: string[] = [];
  const unreadable: string[] = [];
  const queue = [{ folder: root, gitignores: gitignoresAbove(root) }];
  for (const { folder, gitignores: inherited } of queue) {
    const entries = attempt(() => readdirSync(folder, { withFileTypes: true }));
    if (!entries) {
      unreadable.push(folder);
      continue;
    }
    if ((maxEntries -= entries.length) < 0) break;
    const gitignores = entries.some(({ name }) => name === '.gitignore') ? [...inherited, ...gitignoreIn(folder)] : inherited;
    for (const entry of entries) {
      const { name } = entry;
      if (entry.isDirectory()) {
        const isOutput = BUILD_OUTPUT.has(name) && entries.some((sibling) => BUILD_OUTPUT.get(name)?.test(sibling.name));
        if (!SKIPPED_FOLDERS.test(name) && !isOutput && !isIgnored(join(folder, name) + sep, gitignores))
          queue.push({ folder: join(folder, name), gitignores });
      } else if (isWanted(name) && (name.endsWith('.properties') || !isIgnored(join(folder, name), gitignores))) {
        found.push(join(folder, name));
      }
    }
  }
  return { paths: found, complete: maxEntries >= 0, folders: queue.map(({ folder }) => folder), unreadable };
}

export function isWanted(path: string): boolean {
  return WANTED.test(path) || PROPERTIES_NAME.test(path);
}

function gitignoreIn(folder: string): Gitignore[] {
  const path = join(folder, '.gitignore');
  return statOf(path)?.isFile() ? [{ folder, rules: ignore().add(readFileSync(path, 'utf8')) }] : [];
}

/** Those from the repository's root down. A folder that they ignore is searched all the same, since it was asked for. */
function gitignoresAbove(start: string): readonly Gitignore[] {
  const gitignores: Gitignore[] = [];
  for (let folder = start; !statOf(join(folder, '.git')); folder = dirname(folder)) {
    if (folder === dirname(folder)) return [];
    gitignores.unshift(...gitignoreIn(dirname(folder)));
  }
  return isIgnored(start + sep, gitignores) ? [] : gitignores;
}

/** The innermost .gitignore with an opinion decides. */
function isIgnored(path: string, gitignores: readonly Gitignore[]): boolean {
  for (const { folder, rules } of gitignores.toReversed()) {
    const { ignored, unignored } = rules.test(path.slice(folder.length).replaceAll(sep, '/').replace(/^\//, ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}
