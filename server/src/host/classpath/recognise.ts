import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { folderContainer } from './containers';
import { Stamps } from './stamps';

const JAR = /\.(?:jar|zip)$/i;

/** Where Maven and Gradle compile to, which may be empty or missing before a build. */
const BUILD_OUTPUT = /(?:^|[\\/])(?:(?:test-)?classes|classes[\\/]\w+[\\/](?:main|test))[\\/]?$/;

/** Whether a path is a jar, a wildcard for the jars in a folder, or the root of a tree of classes. */
export function holdsClasses(path: string): boolean {
  if (JAR.test(path) || BUILD_OUTPUT.test(path)) return true;
  const stamps = new Stamps();
  if (basename(path) === '*') return stamps.list(dirname(path)).some((name) => JAR.test(name));
  const file = [...folderContainer({ path, module: undefined }, stamps).names()].find((name) => name.endsWith('.class'));
  // A class holds its own name, which is its path from the root. A folder further up has the same file by a longer path.
  return file !== undefined && readFileSync(join(path, file)).includes(file.slice(0, -'.class'.length));
}
