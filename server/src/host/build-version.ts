import { join } from 'node:path';
import { StormVersion, type Library } from '../model/version';
import { memoized } from '../syntax/memo';
import type { SourceFile } from '../syntax/source';
import type { Coordinates, Read } from './maven/pom';
import { versionOfPom } from './maven/library-version';

const GRADLE_SCRIPTS = ['build.gradle', 'build.gradle.kts'];
const GRADLE_FILES = [...GRADLE_SCRIPTS, 'gradle.properties', join('gradle', 'libs.versions.toml')];

/** Flux's own version decides how a file is read, so it comes first. */
const STORM: Library = { groups: ['org.apache.storm'], artifacts: ['flux-core', 'storm-client', 'storm-core', 'storm-server'] };

interface BuildFile {
  /** The version of each GROUP:ARTIFACT, which may name a variable. */
  readonly dependencies: ReadonlyMap<string, string>;
  readonly variables: ReadonlyMap<string, string>;
}

/** The version of a library that the nearest Maven or Gradle build in these folders, innermost first, depends on. */
export function versionOfBuild(folders: readonly string[], read: Read, library = STORM): StormVersion | undefined {
  for (const [index, folder] of folders.entries()) {
    const pom = read(join(folder, 'pom.xml'));
    const ofMaven = pom && StormVersion.parse(versionOfPom(pom, folders.slice(index), library, read));
    if (ofMaven) return ofMaven;
    if (GRADLE_SCRIPTS.some((name) => read(join(folder, name)))) break;
    if (pom) return undefined;
  }
  return versionOfGradle(folders, library, read);
}

function versionOfGradle(folders: readonly string[], { groups, artifacts }: Library, read: Read): StormVersion | undefined {
  const builds = gradleFilesIn(folders, read).map(parseGradle);
  const names = artifacts.flatMap((artifact) => groups.map((group) => `${group}:${artifact}`));
  const written = builds.flatMap(({ dependencies }) => names.flatMap((name) => dependencies.get(name) ?? []));
  return written.map((version) => StormVersion.parse(filled(version, builds))).find(Boolean);
}

/** The dependencies that the Gradle build in the first folder spells out as "group:artifact:version". */
export function dependenciesOfGradle(folders: readonly string[], read: Read): Coordinates[] {
  const files = gradleFilesIn(folders, read);
  const script = files.find(({ name }) => name.startsWith('build.gradle'))?.text ?? '';
  const declarations = script.matchAll(
    /^[ \t]*(?:implementation|api|compile|compileOnly|runtimeOnly)\b[\s(]*["']([\w.-]+):([\w.-]+):([^"':@]+)["']/gm,
  );
  return Array.from(declarations, ([, group = '', artifact = '', version = '']) => ({
    group,
    artifact,
    version: filled(version, files.map(parseGradle)),
  }));
}

function gradleFilesIn(folders: readonly string[], read: Read): SourceFile[] {
  return folders.flatMap((folder) => GRADLE_FILES.flatMap((name) => read(join(folder, name)) ?? []));
}

function filled(text: string, builds: readonly BuildFile[]): string {
  const valueOf = (name: string): string => builds.find(({ variables }) => variables.has(name))?.variables.get(name) ?? '';
  for (let hops = 0; hops < 5; hops++)
    text = text.replace(/\$\{?(?:ext\.|rootProject\.)*([\w.-]+)\}?/, (_, name: string) => valueOf(name));
  return text;
}

const parseGradle = memoized(({ text: script }: SourceFile): BuildFile => {
  const text = script.replace(/^[ \t]*(?:\/\/|#).*/gm, '').replace(/version\.ref\s*=\s*"([\w.-]+)"/g, 'version = "$${$1}"');
  const dependency = /["']([\w.-]+(?::|["'],\s*name\s*[:=]\s*["'])[\w-]+)(?::|["'],\s*version\s*[:=]\s*)(["']?[^"'\s),]+)/g;
  const dependencies = pairs(text, dependency).map(([name, version]): [string, string] => [
    name.replace(/["'].*["']/s, ':'),
    /^[A-Za-z]/.test(version) ? `$${version}` : version.replace(/^["']/, ''),
  ]);
  return {
    dependencies: new Map(dependencies),
    variables: new Map(pairs(text, /(?:ext\.|\b)([\w.-]+)\s*=\s*["']?(\d[\w.-]*)/g)),
  };
});

function pairs(text: string, pattern: RegExp): [string, string][] {
  return Array.from(text.matchAll(pattern), ([, name = '', value = '']) => [name, value]);
}
