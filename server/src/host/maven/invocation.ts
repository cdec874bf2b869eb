import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { interpolate } from './interpolate';
import { parseSettings, type Profile, type Read } from './pom';

/** How Maven runs in a project when it is given no arguments. */
export interface Invocation {
  readonly localRepository: string;
  /** From -D on Maven's command line. They beat a POM's properties. */
  readonly userProperties: ReadonlyMap<string, string>;
  /** Those of the JVM and the environment, which a POM's properties beat. */
  readonly systemProperty: (name: string) => string | undefined;
  /** The profiles that are switched on or off by their ids. */
  readonly switches: ReadonlyMap<string, boolean>;
  readonly settingsProfiles: readonly Profile[];
}

/** A value runs to the next option or the end of its line, since from Maven 3.9 on a line is one argument and may hold spaces. */
const OPTION = /(?<!\S)["']?(-[DPs]|--define|--activate-profiles|--settings)[\s=]*(.+?)(?=\s+["']?-|\s*$)/gm;

/** Maven takes its options from the nearest .mvn folder, even an empty one. */
export function hasMavenOptions(folder: string, read: Read): boolean {
  return read(join(folder, '.mvn', 'maven.config')) !== undefined || existsSync(join(folder, '.mvn'));
}

/** The folders come innermost first. */
export function invocationIn(folders: readonly string[], read: Read): Invocation {
  const { env } = process;
  const root = folders.find((folder) => hasMavenOptions(folder, read)) ?? folders[0];
  const config = (name: string): string => (root && read(join(root, '.mvn', name))?.text.replace(/^\s*#.*/gm, '')) ?? '';
  const base = root ?? '';
  const system = new Map([
    ['user.home', homedir()],
    ['maven.multiModuleProjectDirectory', base],
    ['session.rootDirectory', base],
    ...definitionsIn(`${config('jvm.config')}\n${env.MAVEN_OPTS ?? ''}`),
  ]);
  const commandLine = `${config('maven.config')}\n${env.MAVEN_ARGS ?? ''}`;
  const userProperties = new Map(definitionsIn(commandLine));
  const systemProperty = (name: string): string | undefined =>
    userProperties.get(name) ?? system.get(name) ?? (name.startsWith('env.') ? env[name.slice('env.'.length)] : undefined);
  const pathOf = (text: string): string => resolve(base, interpolate(text, systemProperty));
  const settings = [
    pathOf(valuesOf(commandLine, '-s', '--settings').at(-1) ?? '${user.home}/.m2/settings.xml'),
    ...(env.MAVEN_HOME ? [join(env.MAVEN_HOME, 'conf', 'settings.xml')] : []),
  ].flatMap((path) => {
    const file = read(path);
    return (file && parseSettings(file)) ?? [];
  });
  const ids = [
    ...settings.flatMap(({ activeProfiles }) => activeProfiles),
    ...valuesOf(commandLine, '-P', '--activate-profiles').flatMap((list) => list.trim().split(/\s*,\s*/)),
  ];
  const places = [systemProperty('maven.repo.local'), ...settings.map(({ localRepository }) => localRepository)];
  return {
    localRepository: pathOf(places.find(Boolean) ?? '${user.home}/.m2/repository'),
    userProperties,
    systemProperty,
    switches: new Map([
      ...ids.map((id) => [id.replace(/^[+?]+/, ''), true] as const),
      ...ids.filter((id) => /^[!-]/.test(id)).map((id) => [id.replace(/^.\??/, ''), false] as const),
    ]),
    settingsProfiles: settings.toReversed().flatMap(({ profiles }) => profiles),
  };
}

function valuesOf(commandLine: string, ...flags: string[]): string[] {
  return [...commandLine.matchAll(OPTION)].flatMap(([, flag = '', value = '']) =>
    flags.includes(flag) ? value.replace(/"|^'|'$/g, '') : [],
  );
}

function definitionsIn(commandLine: string): [name: string, value: string][] {
  return valuesOf(commandLine, '-D', '--define').map((definition) => {
    const [name = '', value = 'true'] = definition.split(/=(.*)/);
    return [name.trim(), value];
  });
}
