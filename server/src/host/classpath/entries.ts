import { basename, dirname, join, sep } from 'node:path';
import { dependenciesOfGradle } from '../build-version';
import type { Disk } from '../disk';
import { jars } from '../jars/load';
import type { Read } from '../jars/pom';
import type { Stamps } from './stamps';

/** Where a topology's classes are to be found. */
export interface Origin {
  /** The `classpath` setting, which takes the place of the build's output and dependencies. */
  readonly setting: readonly string[] | undefined;
  /** The nearest folder with a build file, then those above it. Empty if there is no build. */
  readonly folders: readonly string[];
  readonly isTest: boolean;
}

export interface Entry {
  readonly path: string;
  /** The folder of the module whose sources it was compiled from. */
  readonly module: string | undefined;
  /** The user named it, so its absence is worth a message. */
  readonly isNamed?: boolean;
}

export interface Entries {
  readonly entries: readonly Entry[];
  readonly moduleVersions: readonly string[];
}

export const LANGUAGES = { java: 'java', kotlin: 'kt', scala: 'scala' };

export const MODULE_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts'];

/** Files that are copied or unpacked together differ in time by less than this. */
const COPY_MS = 2000;

const NOT_THE_TOPOLOGY_JAR = /^original-|-(?:sources|javadoc|tests)\.jar$/;

export function namedEntries(setting: readonly string[], stamps: Stamps): Entry[] {
  const paths = setting.flatMap((path) => (/^\*(?:\.jar)?$/.test(basename(path)) ? jarsIn(dirname(path), stamps) : path));
  return paths.map((path) => {
    const parts = path.split(sep);
    const output = parts.findLastIndex((part) => part === 'target' || part === 'build');
    return { path, isNamed: true, module: output > 0 ? parts.slice(0, output).join(sep) : undefined };
  });
}

/** The module's classes, then its dependencies, then its packaged jar, whose copies of them may be older. */
export function entriesOfBuild({ folders, isTest }: Origin, disk: Disk, stamps: Stamps): Entries {
  const [module = ''] = folders;
  const read: Read = (path) => (stamps.stat(path), disk.read(path));
  const artifacts = read(join(module, 'pom.xml'))
    ? jars().mavenDependencies(folders, isTest, read, (path) => disk.read(path))
    : jars().gradleDependencies(dependenciesOfGradle(folders, read), read);
  const timeOf = (path: string): number => stamps.stat(path)?.mtimeMs ?? 0;
  // A jar from before the last change to the build may hold other versions of the dependencies.
  const oldest = Math.max(...MODULE_FILES.map((name) => timeOf(join(module, name)))) - COPY_MS;
  const packaged = [join(module, 'target'), join(module, 'build', 'libs')]
    .flatMap((folder) => jarsIn(folder, stamps))
    .filter((path) => !NOT_THE_TOPOLOGY_JAR.test(basename(path)) && timeOf(path) >= oldest)
    .sort((a, b) => timeOf(b) - timeOf(a));
  const entries = [
    ...classFoldersOf(module, isTest),
    ...artifacts.flatMap(({ jar, module }) => [...(module ? classFoldersOf(module, false) : []), { path: jar, module }]),
    ...packaged.map((path) => ({ path, module })),
  ];
  const modulesOfStorm = artifacts.filter(
    ({ group, artifact }) => group === 'org.apache.storm' && /^storm-(?:core|client|kafka|hdfs)/.test(artifact),
  );
  return { entries, moduleVersions: [...new Set(modulesOfStorm.map(({ version }) => version))] };
}

function classFoldersOf(module: string, isTest: boolean): Entry[] {
  return (isTest ? ['test', 'main'] : ['main'])
    .flatMap((set) => [
      join('target', set === 'test' ? 'test-classes' : 'classes'),
      ...Object.keys(LANGUAGES).map((language) => join('build', 'classes', language, set)),
    ])
    .map((folder) => ({ path: join(module, folder), module }));
}

function jarsIn(folder: string, stamps: Stamps): string[] {
  return stamps.list(folder).flatMap((name) => (/\.jar$/i.test(name) ? join(folder, name) : []));
}
