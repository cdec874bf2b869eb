import type { Project } from '../model/project';
import type { Analysis } from '../sources/analysis';
import { kindOf, SETTINGS_FILE, YAML_NAME } from '../sources/detect';
import { cached } from '../syntax/memo';
import type { SourceFile } from '../syntax/source';
import { placeholderNamesIn } from '../syntax/substitution';
import { isOnlyIncluded, topologyAt } from './analyses';
import { FileIndex } from './file-index';
import { likelyFilters } from './likely-filters';

/** One topology under one profile. */
export interface Reader {
  readonly analysis: Analysis;
  /** The settings do not pair it with this properties file; it may be submitted so all the same. */
  readonly isGuess: boolean;
}

/** Finds who reads a file or a property. It keeps what it has analysed, so it serves one state of the project. */
export class Readers {
  private readonly project: Project;

  /** `origin` is the analysis at hand, which stands for its own main file and profile. */
  constructor(
    project: Project,
    private readonly origin?: Analysis,
  ) {
    this.project = project.withFiles([]);
  }

  /** Those that have the file as their main file or include it. */
  ofFile(path: string): Reader[] {
    const real = this.project.realPath(path);
    const readers = this.among(path, (index) => index.readersOf(path, this.project));
    return readers.filter(({ analysis }) => analysis.documents.some(({ file }) => this.project.realPath(file.path) === real));
  }

  /** Those that have a placeholder for one of the names, and fill it from this file. */
  ofProperties(path: string, names: readonly string[]): Reader[] {
    const real = this.project.realPath(path);
    const readers = this.among(path, (index) => index.usersOf(path, names, this.project));
    return readers.filter(({ analysis }) => {
      const { filter } = analysis.context;
      const used = placeholderNamesIn(analysis.documents);
      return filter && this.project.realPath(filter.path) === real && names.some((name) => used.has(name));
    });
  }

  /** One main file under each of its profiles, and under the properties files that seem to be meant for it. */
  readonly ofMain = cached((path: string): readonly Reader[] => this.readingsOf(path));

  /** False when the project is too large for us to have seen every file that could read this one. */
  areAllKnown({ path, name }: SourceFile): boolean {
    return (
      name === SETTINGS_FILE ||
      (this.origin && !this.origin.flux) ||
      this.project.listingsAround(path).every(({ complete }) => complete)
    );
  }

  /** False for a properties file, which may have any name. */
  isDocument(file: SourceFile): boolean {
    const isRead = this.origin?.documents.some((document) => document.file.path === file.path) === true;
    return isRead || YAML_NAME.test(file.path) || kindOf(file) !== undefined;
  }

  private among(path: string, find: (index: FileIndex) => string[]): Reader[] {
    const { origin, project } = this;
    if (origin && origin.kind !== 'flux') return [{ analysis: origin, isGuess: false }];
    // The file may lie outside the project of the topology that led to it.
    const listings = new Set([path, origin?.file.path ?? path].flatMap((near) => project.listingsAround(near)));
    const found = [...listings].flatMap((listing) => find(FileIndex.of(listing, project))).sort();
    return [...new Set([...(origin ? [origin.file.path] : []), ...found])].flatMap((main) => this.ofMain(main));
  }

  private readingsOf(path: string): Reader[] {
    const isOrigin = path === this.origin?.file.path;
    const given = isOrigin ? this.origin : topologyAt(path, this.project);
    if (!given || (!isOrigin && isOnlyIncluded(given))) return [];
    const isGiven = ({ profile, filterPath }: Analysis['context']): boolean =>
      profile === given.context.profile && filterPath === given.context.filterPath;
    const declared = this.project
      .profilesOf(path)
      .flatMap((project) => (isGiven(project.contextOf(path)) ? [] : (topologyAt(path, project) ?? [])));
    const guessed = likelyFilters(path, placeholderNamesIn(given.documents), this.project).flatMap((filter) =>
      this.project.realPath(filter.path) === this.project.realPath(given.context.filter?.path ?? '')
        ? []
        : (topologyAt(path, this.project.withFilter(filter.path)) ?? []),
    );
    // Where only the command line names a filter, the settings alone do not describe a way to submit.
    const isUnpaired = ({ context }: Analysis): boolean => context.profile === given.context.profile && !context.filterPath;
    return [
      { analysis: given, isGuess: false },
      ...declared.map((analysis) => ({ analysis, isGuess: isUnpaired(analysis) })),
      ...guessed.map((analysis) => ({ analysis, isGuess: true })),
    ];
  }
}
