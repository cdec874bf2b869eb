import { delimiter, resolve } from 'node:path';
import { parseArgs, type ParseArgsConfig } from 'node:util';
import { Disk } from '../host/disk';
import type { SettingsLayer } from '../host/settings';
import { statOf } from '../host/stat';
import { Workspace } from '../host/workspace';
import { isError, lintWith } from '../lint/run';
import { analyse } from '../sources/analysis';
import { StormVersion } from '../model/version';
import { rules } from '../rules/registry';
import { JAVA_INT_MAX } from '../syntax/scalars';
import { listed, quote } from '../words/phrases';
import { closest, didYouMean } from '../words/spelling';
import { withListsSpeltOut } from './list-flags';
import { shownPath, shownPlace } from './terminal';

const FACT_FLAGS = {
  profile: { type: 'string' },
  'storm-version': { type: 'string' },
  filter: { type: 'string' },
  'env-filter': { type: 'boolean' },
  'working-directory': { type: 'string' },
  scheduler: { type: 'string' },
  machines: { type: 'string' },
  cores: { type: 'string' },
  partitions: { type: 'string', multiple: true },
  latency: { type: 'string', multiple: true },
  classpath: { type: 'string', multiple: true },
} as const;

type NumberKind = 'whole number' | 'number';
type Flags = NonNullable<ParseArgsConfig['options']>;
type Values<T extends Flags> = ReturnType<typeof parseArgs<{ options: T; allowPositionals: true }>>['values'];

export interface CommandLine<T extends Flags> {
  readonly values: Values<T> & Values<typeof FACT_FLAGS>;
  readonly paths: readonly string[];
  /** The project under the flags' facts. */
  readonly workspace: Workspace;
}

/** Reads a command's own flags, together with those that all commands share. */
export function readCommandLine<const T extends Flags>(args: string[], flags: T): CommandLine<T> {
  const options = { ...FACT_FLAGS, ...flags };
  const stray = args.map((arg) => /^--([^=]+)/.exec(arg)?.[1]).find((name) => name !== undefined && !(name in options));
  if (stray) {
    const meant = closest(stray, Object.keys(options));
    throw new Error(`There is no option --${stray}.${meant ? ` Did you mean --${meant}?` : ' See storm-flux --help.'}`);
  }
  const { tokens } = parseArgs({ args, options, allowPositionals: true, tokens: true });
  const parsed = parseArgs({ args: withListsSpeltOut(args, tokens), options, allowPositionals: true });
  const values = parsed.values as CommandLine<T>['values'];
  const workspace = new Workspace({
    disk: new Disk(),
    folders: [process.cwd()],
    profile: values.profile,
    overrides: overridesOf(values),
  });
  return { values, paths: parsed.positionals, workspace };
}

export function oneOf<const T extends string>(flag: string, value: string | undefined, choices: readonly T[]): T | undefined {
  if (value === undefined || choices.includes(value as T)) return value as T | undefined;
  throw new Error(`--${flag} must be ${listed(choices, 'or')}, not ${quote(value)}.`);
}

export function positive(flag: string, text: string | undefined, kind: NumberKind = 'whole number'): number | undefined {
  if (text === undefined) return undefined;
  const value = Number(text);
  if (value > 0 && value <= JAVA_INT_MAX && (kind === 'number' || Number.isInteger(value))) return value;
  throw new Error(`--${flag} must be a ${kind} above 0, not ${quote(text)}.`);
}

/** A fault in the settings would quietly change what is checked, so it stops the command. */
export function requireValidSettings(path: string, workspace: Workspace, profile: string | undefined): void {
  const { document, profiles } = workspace.settingsOf(path);
  const { file } = document;
  const fault =
    file.exists && file.path !== path && lintWith(rules.filter(isError), analyse(file, 'settings', workspace)).find(isError);
  if (fault) throw new Error(`${shownPlace(fault.at)}: ${fault.message}`);
  if (profile !== undefined && !profiles.includes(profile))
    throw new Error(`${shownPath(file.path)} has no profile ${quote(profile)}.${didYouMean(closest(profile, profiles))}`);
}

function overridesOf(
  values: Values<typeof FACT_FLAGS> & Partial<Record<'topology' | 'snapshot' | 'baseline', string>>,
): SettingsLayer {
  const stormVersion = values['storm-version'];
  if (stormVersion !== undefined && !StormVersion.parse(stormVersion))
    throw new Error(`--storm-version must be a version such as 2.8.4, not ${quote(stormVersion)}.`);
  return {
    stormVersion,
    filter: existing('filter', values.filter, 'file'),
    envFilter: values['env-filter'],
    workingDirectory: existing('working-directory', values['working-directory'], 'folder'),
    scheduler: oneOf('scheduler', values.scheduler, ['default', 'resource-aware']),
    machines: positive('machines', values.machines),
    cores: positive('cores', values.cores),
    partitions: named('partitions', 'TOPIC=N', values.partitions, 'whole number'),
    classpath: values.classpath?.flatMap((paths) => paths.split(delimiter)).map((path) => resolve(path)),
    cluster: {
      topology: values.topology,
      snapshot: existing('snapshot', values.snapshot, 'file'),
      baseline: existing('baseline', values.baseline, 'file'),
    },
    latencies: named('latency', 'BOLT=MS', values.latency, 'number'),
  };
}

function existing(flag: string, path: string | undefined, kind: 'file' | 'folder'): string | undefined {
  if (path === undefined) return undefined;
  if (statOf(path)?.isDirectory() !== (kind === 'folder')) throw new Error(`--${flag}: there is no ${kind} ${path}.`);
  return resolve(path);
}

function named(flag: string, form: string, pairs: readonly string[] | undefined, kind: NumberKind): Record<string, number> {
  return Object.fromEntries(
    (pairs ?? []).map((pair) => {
      const [, name, value] = /^(.+)=(.*)$/.exec(pair) ?? [];
      if (name === undefined) throw new Error(`--${flag} takes ${form}, not ${quote(pair)}.`);
      return [name, positive(flag, value, kind) ?? 0];
    }),
  );
}
