import { basename, dirname, join, sep } from 'node:path';
import { memoized } from '../../syntax/memo';
import { dependenciesOfGradle } from '../build-version';
import type { Disk } from '../disk';
import { Resolver } from '../maven/dependencies';
import type { Read } from '../maven/pom';
import type { Entry } from './containers';
import { layoutsIn } from './layout';
import type { Stamps } from './stamps';

/** Where a topology's classes are to be found. */
export interface Origin {
  /** The `classpath` setting, which takes the place of the build's output and dependencies. */
  readonly setting: readonly string[] | undefined;
  /** The nearest folder with a build file, then those above it. Empty if there is no build. */
  readonly folders: readonly string[];
  readonly isTest: boolean;
}

export interface Entries {
  readonly entries: readonly Entry[];
  readonly moduleVersions: readonly string[];
}

export const MODULE_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts'];

/** Files that are copied or unpacked together differ in time by less than this. */
const COPY_MS = 2000;

const NOT_THE_TOPOLOGY_JAR = /^original-|-(?:sources|javadoc|tests)\.jar$/;

const resolversOn = memoized((disk: Disk) => memoized((stamps: Stamps) => new Resolver(stampedRead(disk, stamps))));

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
  const read = stampedRead(disk, stamps);
  const resolver = resolversOn(disk)(stamps);
  const artifacts = read(join(module, 'pom.xml'))
    ? resolver.ofMaven(folders, isTest)
    : resolver.ofGradle(dependenciesOfGradle(folders, read));
  const layoutOf = layoutsIn(stamps);
  const timeOf = (path: string): number => stamps.stat(path)?.mtimeMs ?? 0;
  // A jar from before the last change to the build may hold other versions of the dependencies.
  const oldest = Math.max(...MODULE_FILES.map((name) => timeOf(join(module, name)))) - COPY_MS;
  const packaged = [join(module, 'target'), join(module, 'build', 'libs')]
    .flatMap((folder) => jarsIn(folder, stamps))
    .filter((path) => !NOT_THE_TOPOLOGY_JAR.test(basename(path)) && timeOf(path) >= oldest)
    .sort((a, b) => timeOf(b) - timeOf(a));
  const entries = [
    ...(isTest ? layoutOf(module).testClasses : []),
    ...layoutOf(module).classes,
    ...artifacts.flatMap(({ jar, module }) => [...(module ? layoutOf(module).classes : []), { path: jar, module }]),
    ...packaged.map((path) => ({ path, module })),
  ];
  const modulesOfStorm = artifacts.filter(
    ({ group, artifact }) => group === 'org.apache.storm' && /^storm-(?:core|client|kafka|hdfs)/.test(artifact),
  );
  return { entries, moduleVersions: [...new Set(modulesOfStorm.map(({ version }) => version))] };
}

function stampedRead(disk: Disk, stamps: Stamps): Read {
  return (path) => (stamps.stat(path), disk.read(path));
}

function jarsIn(folder: string, stamps: Stamps): string[] {
  return stamps.list(folder).flatMap((name) => (/\.jar$/i.test(name) ? join(folder, name) : []));
}
