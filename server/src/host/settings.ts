import { dirname, resolve } from 'node:path';
import picomatch from 'picomatch';
import { documentOf, type Document } from '../sources/document';
import { pathFrom } from '../model/paths';
import type { Context, Facts, Severity } from '../model/context';
import { StormVersion } from '../model/version';
import { cached, memoized } from '../syntax/memo';
import { asMap, child, itemsOf, mapsOf, stringOf, type Mapping, type Node } from '../syntax/nodes';
import { SourceFile } from '../syntax/source';
import { parseYaml } from '../syntax/yaml';
import { plainValueOf } from '../sources/origins';

/** One layer of facts: the top of the settings file, a profile, an item of `topologies`, or the flags. */
export interface SettingsLayer {
  readonly stormVersion?: string;
  readonly machines?: number;
  readonly cores?: number;
  readonly scheduler?: Facts['scheduler'];
  readonly partitions?: Readonly<Record<string, number>>;
  readonly latencies?: Readonly<Record<string, number>>;
  readonly clusterConfig?: Facts['clusterConfig'];
  /** Paths are absolute. */
  readonly filter?: string;
  readonly workingDirectory?: string;
  readonly guessFilter?: boolean;
  readonly envFilter?: boolean;
  readonly classpath?: readonly string[];
  readonly cluster?: ClusterSettings;
  readonly capacity?: Partial<Context['thresholds']>;
  readonly fanOut?: Readonly<Record<string, number>>;
  readonly pinned?: readonly string[];
  readonly rules?: Readonly<Record<string, Severity | 'off'>>;
}

export interface ClusterSettings {
  readonly url?: string;
  readonly topology?: string;
  readonly brokers?: string;
  readonly lag?: boolean;
  readonly snapshot?: string;
  readonly baseline?: string;
}

type Data = Record<string, unknown>;

/** A `.storm-flux.yaml`. Values that break its schema are left out; the rules report them. */
export class Settings {
  readonly document: Document;
  private readonly data: Data;
  private readonly matcherOf = cached((glob: string) => picomatch(glob, { dot: true }));
  private knownFilters: ReadonlySet<string> | undefined;

  static readonly of = memoized((file: SourceFile): Settings => new Settings(file));

  private constructor(file: SourceFile) {
    this.document = documentOf(parseYaml(file), 'settings');
    const [section] = this.document.sections;
    const invalid = new Set(section?.invalid.map(({ node }) => node));
    this.data = section && this.document.map ? withoutInvalid(section.data as Data, this.document.map, invalid) : {};
  }

  get folder(): string {
    return dirname(this.document.file.path);
  }

  get profiles(): string[] {
    return [...(asMap(child(this.document.map, 'profiles'))?.entries.keys() ?? [])];
  }

  activeProfile(chosen: string | undefined): string | undefined {
    const { profiles } = this;
    return [chosen, this.data.defaultProfile as string | undefined, profiles[0]].find(
      (name) => name !== undefined && profiles.includes(name),
    );
  }

  /** Every properties file that a profile or topology is paired with. */
  get filters(): ReadonlySet<string> {
    const named = (): string[] => mapsOf(this.document).flatMap((map) => stringOf(child(map, 'filter')) ?? []);
    return (this.knownFilters ??= new Set(named().map((path) => resolve(this.folder, path))));
  }

  /** From the weakest to the strongest. */
  layersFor(path: string, profile: string | undefined): SettingsLayer[] {
    return this.keysFor(path, profile).map((keys) => this.layerAt(keys));
  }

  scopesFor(path: string, profile: string | undefined): Mapping[] {
    return this.keysFor(path, profile).flatMap((keys) => asMap(this.nodeAt(keys)) ?? []);
  }

  lists(key: 'spoutConfigs' | 'submittedAsIs', path: string): boolean {
    return itemsOf(this.nodeAt([key])).some((glob) => this.matches(stringOf(glob) ?? '', pathFrom(this.folder, path)));
  }

  private keysFor(path: string, profile: string | undefined): string[][] {
    const name = pathFrom(this.folder, path);
    return (profile === undefined ? [[]] : [[], ['profiles', profile]]).flatMap((scope) => {
      const topologies = asMap(this.nodeAt([...scope, 'topologies']));
      const globs = [...(topologies?.entries.keys() ?? [])].filter((glob) => this.matches(glob, name));
      return [scope, ...globs.map((glob) => [...scope, 'topologies', glob])];
    });
  }

  private nodeAt(keys: readonly string[]): Node | undefined {
    return keys.reduce<Node | undefined>(child, this.document.map);
  }

  private layerAt(keys: readonly string[]): SettingsLayer {
    const layer = keys.reduce<Data>((data, key) => (data[key] ?? {}) as Data, this.data) as SettingsLayer;
    const absolute = (path: string | undefined): string | undefined =>
      path === undefined ? undefined : resolve(this.folder, path);
    const entries = asMap(this.nodeAt([...keys, 'clusterConfig']))?.entries.values();
    const clusterConfig = new Map(entries?.map(({ name, value }) => [name, plainValueOf(value)]));
    const { cluster, classpath, filter, workingDirectory } = layer;
    return {
      ...layer,
      clusterConfig,
      cluster: { ...cluster, snapshot: absolute(cluster?.snapshot), baseline: absolute(cluster?.baseline) },
      classpath: classpath?.map((entry) => resolve(this.folder, String(entry))),
      filter: absolute(filter),
      workingDirectory: absolute(workingDirectory),
    };
  }

  private matches(glob: string, name: string): boolean {
    if (glob === name || !/[*?{[]|^\.\//.test(glob)) return glob === name;
    return this.matcherOf(glob)(name);
  }
}

function withoutInvalid(data: Data, map: Mapping, invalid: ReadonlySet<Node>): Data {
  const valid = [...map.entries.values()].filter(({ name, value }) => !invalid.has(value) && (data[name] ?? null) !== null);
  return Object.fromEntries(
    valid.map(({ name, value }) => [
      name,
      value.kind === 'map' ? withoutInvalid(data[name] as Data, value, invalid) : data[name],
    ]),
  );
}

/** The strongest layer's value for a key. */
export function lastOf<K extends keyof SettingsLayer>(layers: readonly SettingsLayer[], key: K): SettingsLayer[K] {
  return layers.findLast((layer) => layer[key] !== undefined)?.[key];
}

/** A group of keys, each from the strongest layer that sets it. */
export function mergedGroup<K extends 'cluster' | 'capacity'>(
  layers: readonly SettingsLayer[],
  key: K,
): NonNullable<SettingsLayer[K]> {
  return Object.fromEntries(
    layers.flatMap((layer) => Object.entries(layer[key] ?? {}).filter(([, value]) => value !== undefined)),
  );
}

export function factsOf(layers: readonly SettingsLayer[]): Facts {
  return {
    stormVersion: StormVersion.parse(lastOf(layers, 'stormVersion') ?? ''),
    machines: lastOf(layers, 'machines'),
    cores: lastOf(layers, 'cores'),
    scheduler: lastOf(layers, 'scheduler'),
    partitions: new Map(layers.flatMap(({ partitions = {} }) => Object.entries(partitions))),
    latencies: new Map(layers.flatMap(({ latencies = {} }) => Object.entries(latencies))),
    clusterConfig: new Map(layers.flatMap(({ clusterConfig = [] }) => [...clusterConfig])),
  };
}
