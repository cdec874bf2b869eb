import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Classpath } from '../model/classes';
import { kindOf, SETTINGS_FILE } from '../sources/detect';
import type { Listing } from '../model/listing';
import type { Observation } from '../model/observation';
import { ancestorsOf, isWithin } from '../model/paths';
import type { FileContext, Project, Framework } from '../model/project';
import { StormVersion, type Library } from '../model/version';
import { cached, memoized } from '../syntax/memo';
import { SourceFile } from '../syntax/source';
import { versionOfBuild } from './build-version';
import { Classpaths } from './classpath/classpaths';
import { MODULE_FILES } from './classpath/entries';
import type { Disk } from './disk';
import { findFile, findResource } from './includes';
import { factsOf, lastOf, mergedGroup, Settings, type ClusterSettings, type SettingsLayer } from './settings';
import { layerOfMeasurements, observeSnapshot } from './snapshots';
import { failureAt } from './stat';
import { KeyCatalogue, type KeySet } from '../model/catalogue';
import { FRAMEWORKS } from '../frameworks';
import { STORM_KEYS } from '../catalogues/storm';

export interface WorkspaceOptions {
  readonly disk: Disk;
  /** The editor's folders, or the command's working directory. */
  readonly folders: readonly string[];
  /** Folders that the user has opened or named, whose topologies may share files. */
  readonly scope?: readonly string[];
  /** Text that takes the place of the disk's: unsaved buffers, or fixes being tried. */
  readonly buffers?: ReadonlyMap<string, SourceFile>;
  readonly profile?: string;
  /** Facts that beat the project's settings. */
  readonly overrides?: SettingsLayer;
  /** Config keys besides Storm's own. */
  readonly keySets?: readonly KeySet[];
  readonly frameworks?: readonly Framework[];
  /** What a connected cluster says of a main file's topology. It takes the place of the settings' snapshot. */
  readonly observe?: (path: string, profile: string | undefined) => Observation | undefined;
  /** Told of every file that is read, so that a result can be kept until one of them changes. */
  readonly onRead?: (path: string, file: SourceFile | undefined) => void;
}

const NO_BUFFERS: ReadonlyMap<string, SourceFile> = new Map();

const emptySettingsOn = memoized(() =>
  cached((root: string) => Settings.of(new SourceFile(join(root, SETTINGS_FILE), '', false))),
);

/** The project as the editor and the command both see it. */
export class Workspace implements Project {
  constructor(private readonly options: WorkspaceOptions) {}

  get disk(): Disk {
    return this.options.disk;
  }

  get buffers(): ReadonlyMap<string, SourceFile> {
    return this.options.buffers ?? NO_BUFFERS;
  }

  read(path: string): SourceFile | undefined {
    const file = this.options.buffers?.get(path) ?? this.options.disk.read(path);
    this.options.onRead?.(path, file);
    return file;
  }

  withFiles(files: readonly SourceFile[]): Workspace {
    const buffers = new Map([...this.buffers, ...files.map((file) => [file.path, file] as const)]);
    return this.with({ buffers });
  }

  withFilter(filter: string | undefined): Workspace {
    return this.with({ overrides: { ...this.options.overrides, filter } });
  }

  profilesOf(path: string): Workspace[] {
    const unfiltered = this.withFilter(undefined);
    const { profiles } = this.settingsOf(path);
    return profiles.length === 0 ? [unfiltered] : profiles.map((profile) => unfiltered.with({ profile }));
  }

  with(options: Partial<WorkspaceOptions>): Workspace {
    return new Workspace({ ...this.options, onRead: undefined, ...options });
  }

  /** The nearest settings file above a path; if there is none, an empty one in the project's root. */
  settingsOf(path: string): Settings {
    const folders = ancestorsOf(path);
    for (const folder of folders) {
      const file = this.read(join(folder, SETTINGS_FILE));
      if (file) return Settings.of(file);
    }
    const root =
      folders.find((folder) => this.options.folders.includes(folder) || this.disk.isRepositoryRoot(folder)) ?? dirname(path);
    return emptySettingsOn(this.disk)(root);
  }

  layersOf(path: string, settings = this.settingsOf(path)): SettingsLayer[] {
    return [...settings.layersFor(path, settings.activeProfile(this.options.profile)), this.options.overrides ?? {}];
  }

  clusterOf(path: string): ClusterSettings {
    return mergedGroup(this.layersOf(path), 'cluster');
  }

  contextOf(path: string): FileContext {
    const settings = this.settingsOf(path);
    const layers = this.layersOf(path, settings);
    const written = factsOf(layers);
    const declared = {
      ...written,
      stormVersion: written.stormVersion ?? this.versionInBuild(path),
    };
    const snapshotAt = (file: string | undefined): Observation | undefined =>
      file === undefined ? undefined : observeSnapshot(file, this.read(file));
    const { snapshot, baseline } = mergedGroup(layers, 'cluster');
    const profile = settings.activeProfile(this.options.profile);
    const observed = this.options.observe?.(path, profile);
    const observation = observed ?? snapshotAt(snapshot);
    const measurements = observation?.measurements;
    // What is measured beats the settings, but not the flags. The version of Flux in the build still decides how files are read.
    const facts = measurements && {
      ...factsOf(layers.toSpliced(-1, 0, layerOfMeasurements(measurements))),
      stormVersion: declared.stormVersion ?? StormVersion.parse(measurements.cluster.stormVersion ?? ''),
    };
    const filter = lastOf(layers, 'filter');
    const submittedAsIs = settings.lists('submittedAsIs', path);
    const whyUnusable = (role: string, file: string | undefined, note?: string): string[] => {
      if (file === undefined || (this.read(file) && !note)) return [];
      const reason = this.read(file) ? note : `It cannot be read, as ${failureAt(file) ?? 'there is no such file'}.`;
      return [`The ${role} ${relative(settings.folder, file)} is not used. ${reason}`];
    };
    return {
      facts: facts ?? declared,
      declared,
      keys: new KeyCatalogue([STORM_KEYS, ...(this.options.keySets ?? [])]),
      frameworks: this.options.frameworks ?? FRAMEWORKS,
      classes: () => this.classpathOf(path),
      observation,
      baseline: snapshotAt(baseline),
      thresholds: { warning: 0.8, critical: 0.95, ...mergedGroup(layers, 'capacity') },
      fanOut: new Map(layers.flatMap(({ fanOut = {} }) => Object.entries(fanOut))),
      pinned: layers.flatMap(({ pinned = [] }) => pinned),
      filter: filter === undefined ? undefined : this.read(filter),
      filterPath: filter,
      mayGuessFilter: !submittedAsIs && (lastOf(layers, 'guessFilter') ?? true),
      environment: lastOf(layers, 'envFilter') ? process.env : undefined,
      submittedAsIs,
      classpathLacks: (file) => submittedAsIs && lastOf(layers, 'classpath') !== undefined && this.classpathOf(path).lacks(file),
      severities: new Map(layers.flatMap(({ rules = {} }) => Object.entries(rules))),
      profile,
      settings: settings.document,
      unusable: [
        ...whyUnusable('properties file', filter),
        ...whyUnusable('baseline', baseline, snapshotAt(baseline)?.note),
        ...(observed ? [] : whyUnusable('snapshot', snapshot, observation?.note)),
      ],
      scopes: settings.scopesFor(path, profile),
    };
  }

  versionInBuild(path: string, library?: Library): StormVersion | undefined {
    return versionOfBuild(ancestorsOf(path), (build) => this.read(build), library);
  }

  findInclude(includer: string, file: string, isResource: boolean): SourceFile | undefined {
    return isResource ? findResource(includer, file, this) : findFile(includer, file, this);
  }

  includeFailure(includer: string, file: string, isResource: boolean): string | undefined {
    let failure: string | undefined;
    const onRead = (path: string, read: SourceFile | undefined): void => {
      if (!read && path.endsWith(basename(file))) failure ??= failureAt(path);
    };
    this.with({ onRead }).findInclude(includer, file, isResource);
    return failure;
  }

  classpathOf(path: string): Classpath {
    const { disk } = this.options;
    const above = ancestorsOf(path);
    const nearest = above.findIndex((folder) => MODULE_FILES.some((name) => disk.read(join(folder, name))));
    const folders = nearest < 0 ? [] : above.slice(nearest);
    const isTest = folders[0] !== undefined && isWithin(path, join(folders[0], 'src', 'test'));
    return Classpaths.of(disk).get({ setting: lastOf(this.layersOf(path), 'classpath'), folders, isTest });
  }

  /** A command waits for the jars, so that it finds what the editor will. */
  async indexClasses(paths: readonly string[]): Promise<void> {
    for (const path of paths.map((name) => resolve(name))) {
      const file = this.read(path);
      if (file && kindOf(file) === 'flux') this.classpathOf(path);
    }
    await Classpaths.of(this.options.disk).indexed();
  }

  listingNear(path: string): Listing {
    return this.disk.listing(this.settingsOf(path).folder);
  }

  listingsAround(path: string): Listing[] {
    const root = this.rootOf(path);
    const others = (this.options.scope ?? []).filter((folder) => !isWithin(folder, root) && !isWithin(root, folder));
    return [root, ...others].map((folder) => this.disk.listing(folder));
  }

  /** The project's outermost folder: the repository's, or else the widest that has settings or is in use. */
  rootOf(path: string): string {
    const { folders, scope = [] } = this.options;
    const above = ancestorsOf(path);
    const repository = above.find((folder) => this.disk.isRepositoryRoot(folder));
    const near = this.settingsOf(path).folder;
    // The working directory counts only outside a repository, since it may be a home folder full of them.
    const isRoot = (folder: string): boolean =>
      folder === near ||
      scope.includes(folder) ||
      (repository ? folder === repository : folders.includes(folder) || this.read(join(folder, SETTINGS_FILE)) !== undefined);
    return above.findLast(isRoot) ?? near;
  }

  realPath(path: string): string {
    return this.disk.realPath(path);
  }

  isDeclaredFilter(path: string): boolean {
    return this.settingsOf(path).filters.has(path);
  }

  declaredKindOf(path: string): 'spoutConfig' | 'flux' | undefined {
    const settings = this.settingsOf(path);
    if (settings.lists('spoutConfigs', path)) return 'spoutConfig';
    return path !== settings.document.file.path && settings.lists('submittedAsIs', path) ? 'flux' : undefined;
  }
}
