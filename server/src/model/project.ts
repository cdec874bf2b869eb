import type { Validation } from '../schema/validate';
import type { Mapping, Tree } from '../syntax/nodes';
import type { SourceFile } from '../syntax/source';
import type { KeySet } from './catalogue';
import type { Classpath } from './classes';
import type { Context } from './context';
import type { ClassSet, Starter } from './framework';
import type { Listing } from './listing';
import { isWithin } from './paths';
import type { Library, StormVersion } from './version';

/** Everything outside a file that decides how it is read and judged. */
export interface FileContext extends Context {
  /** The bundled classes and the project's own. The first call starts the search for jars. */
  readonly classes: () => Classpath;
  /** Those that a topology may turn out to use. */
  readonly frameworks: readonly Framework[];
  /** The properties file given to Flux with --filter, or in an analysis the one that is guessed to be. */
  readonly filter: SourceFile | undefined;
  /** As the settings or a flag name it: set even when that file cannot be read, and not set for a guess. */
  readonly filterPath: string | undefined;
  readonly mayGuessFilter: boolean;
  readonly environment: Readonly<Record<string, string | undefined>> | undefined;
  /** The settings say that this is a main file, and that Flux gets no include, property or variable besides ours. */
  readonly submittedAsIs: boolean;
  /** Whether a class file or resource will surely not be on the classpath. */
  readonly classpathLacks: (file: string) => boolean;
  readonly profile: string | undefined;
  /** The project's settings file, which may not exist yet. Fixes record facts there. */
  readonly settings: Tree & { readonly sections: readonly Validation[] };
  /** Why files that the settings name for this topology cannot be used, a sentence for each. */
  readonly unusable: readonly string[];
  /** The maps in the settings whose facts apply, from the weakest to the strongest. */
  readonly scopes: readonly Mapping[];
}

/** The disk and the editor's buffers, as the core sees them. The entry points supply it. */
export interface Project {
  /** The same object until the text changes. */
  read(path: string): SourceFile | undefined;
  contextOf(path: string): FileContext;
  findInclude(includer: string, file: string, isResource: boolean): SourceFile | undefined;
  /** Why an include that is there cannot be read. */
  includeFailure(includer: string, file: string, isResource: boolean): string | undefined;
  /** The version of a library that the nearest build depends on. */
  versionInBuild(path: string, library: Library): StormVersion | undefined;
  /** The files under the folder of the settings that apply to a path. */
  listingNear(path: string): Listing;
  /** All files that an edit to a path could reach: those of its repository, and of the other folders that are in use. */
  listingsAround(path: string): readonly Listing[];
  /** The files whose text is not the disk's. */
  readonly buffers: ReadonlyMap<string, SourceFile>;
  /** The same for every name of one file. */
  realPath(path: string): string;
  /** What the settings say that a file is. */
  declaredKindOf(path: string): 'spoutConfig' | 'flux' | undefined;
  /** Whether the settings name a properties file as the filter of any topology or profile. */
  isDeclaredFilter(path: string): boolean;
  /** The project under each profile that a main file has, without a filter from the command line. */
  profilesOf(path: string): readonly Project[];
  withFilter(path: string): Project;
  /** The project as it would be with these files changed. */
  withFiles(files: readonly SourceFile[]): Project;
}

/** What a topology shows of the software that it is built on, once its includes are merged. */
export interface Signs {
  /** Of the main file. */
  readonly path: string;
  /** Of its components, spouts and bolts. */
  readonly classNames: readonly string[];
  /** The `file` of each include as it is written, whether or not it was found. */
  readonly includes: readonly string[];
  readonly configKeys: readonly string[];
  readonly project: Project;
}

/** Software that runs on Storm and reads config keys of its own. */
export interface Framework {
  /** The resources in its jars that hold only config, such as `/crawler-default.yaml`. */
  readonly configResources: readonly string[];
  /**
   * Nothing for a topology that does not use it. This is asked on every edit, so it gives the same object for as long
   * as the keys are the same: what is derived from a set is kept on it.
   */
  keysFor(signs: Signs): KeySet | undefined;
  classesFor?(signs: Signs): ClassSet | undefined;
  /** For a new file at a path. */
  startersAt?(path: string, project: Project): readonly Starter[];
}

export function configResourcesOf({ frameworks }: FileContext): string[] {
  return frameworks.flatMap(({ configResources }) => configResources);
}

/** The files near a path whose names match, unsaved ones too. */
export function filesNear(path: string, name: RegExp, project: Project): string[] {
  const { root, paths } = project.listingNear(path);
  const open = [...project.buffers.keys()].filter((buffer) => isWithin(buffer, root));
  return [...new Set([...paths, ...open])].filter((candidate) => name.test(candidate));
}
