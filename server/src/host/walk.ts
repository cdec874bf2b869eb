import ignore, { type Ignore } from 'ignore';
import { readdirSync, readFileSync, type Dirent } from 'node:fs';
import { join, sep } from 'node:path';

const WANTED = /\.(?:ya?ml|flux|json|config|properties)$/i;
const SKIPPED_FOLDERS = /^(?:\..*|node_modules)$/;
const BUILD_OUTPUT = new Map([
  ['target', /^pom\.xml$/],
  ['build', /^build\.gradle/],
]);

interface Gitignore {
  readonly folder: string;
  readonly rules: Ignore;
}

/**
 * The files under a folder that may be ours, nearest first. It leaves out build output and what .gitignore files
 * there name, except properties files, which are often ignored for the secrets that they hold.
 */
export function walk(root: string, maxEntries = Infinity): string[] {
  const found: string[] = [];
  const queue = [{ folder: root, gitignores: [] as readonly Gitignore[] }];
  for (const { folder, gitignores: inherited } of queue) {
    const entries = entriesOf(folder);
    if ((maxEntries -= entries.length) < 0) break;
    const hasGitignore = entries.some((entry) => entry.name === '.gitignore' && entry.isFile());
    const gitignores = hasGitignore
      ? [...inherited, { folder, rules: ignore().add(readFileSync(join(folder, '.gitignore'), 'utf8')) }]
      : inherited;
    for (const entry of entries) {
      const { name } = entry;
      if (entry.isDirectory()) {
        const isOutput = BUILD_OUTPUT.has(name) && entries.some((sibling) => BUILD_OUTPUT.get(name)?.test(sibling.name));
        if (!SKIPPED_FOLDERS.test(name) && !isOutput && !isIgnored(join(folder, name) + sep, gitignores))
          queue.push({ folder: join(folder, name), gitignores });
      } else if (WANTED.test(name) && (name.endsWith('.properties') || !isIgnored(join(folder, name), gitignores))) {
        found.push(join(folder, name));
      }
    }
  }
  return found;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

/** The innermost .gitignore with an opinion decides. */
function isIgnored(path: string, gitignores: readonly Gitignore[]): boolean {
  for (const { folder, rules } of gitignores.toReversed()) {
    const { ignored, unignored } = rules.test(path.slice(folder.length).replaceAll(sep, '/').replace(/^\//, ''));
    if (ignored || unignored) return ignored;
  }
  return false;
}
