import { basename } from 'node:path';
import type { Listing } from '../model/listing';
import { isWithin } from '../model/paths';
import type { Project } from '../model/project';
import { kindOf, SETTINGS_FILE, YAML_NAME } from '../sources/detect';
import { hasPlaceholders, readFluxDocument } from '../sources/flux/document';
import { layersOf } from '../sources/flux/includes';
import { memoized } from '../syntax/memo';
import type { SourceFile } from '../syntax/source';
import { placeholderNamesIn } from '../syntax/substitution';
import { likelyFilters } from './likely-filters';

/** Keys beside the words of included files' names. */
const ANY_FILE = '*';
const PROPERTIES = '${';

class Groups extends Map<string, Set<string>> {
  add(key: string, member: string): void {
    this.set(key, (this.get(key) ?? new Set<string>()).add(member));
  }

  take(key: string): Iterable<string> {
    const members = this.get(key) ?? [];
    this.delete(key);
    return members;
  }
}

/**
 * Which main files may read which file and which property, under any profile. It may name too many, never too few,
 * so a change only adds to it, and callers confirm by analysing. A main file is parsed only once its text is of interest.
 */
export class FileIndex {
  private readonly scanned = new Map<string, SourceFile | undefined>();
  /** Main files whose includes and properties have yet to be followed, by each word that may lead to them. */
  private readonly waiting = new Groups();
  private readonly followed = new Set<string>();
  /** Those for which a change to any properties file may change what they read. */
  private readonly unsettled = new Set<string>();
  private readonly unguessed = new Set<string>();
  /** By real path. */
  private readonly readers = new Groups();
  private readonly placeholderNames = new Groups();
  private readonly placeholderFiles = new Map<string, SourceFile>();
  private links: Groups | undefined;
  private buffered: readonly string[] = [];
  /** Unset until the listing's files have been scanned. */
  private changesSeen: number | undefined;

  private static readonly stored = memoized((listing: Listing) => new FileIndex(listing));

  static of(listing: Listing, project: Project): FileIndex {
    const index = FileIndex.stored(listing);
    index.update(project);
    return index;
  }

  private constructor(private readonly listing: Listing) {}

  get filesWithPlaceholders(): Iterable<SourceFile> {
    return this.placeholderFiles.values();
  }

  /** The main files that may include a file under its own name. */
  includersOf(path: string, project: Project): string[] {
    this.follow([ANY_FILE, firstWord(path)], project);
    return [...(this.readers.get(project.realPath(path)) ?? [])];
  }

  /** The main files that may be a file or include it, through links too. */
  readersOf(path: string, project: Project): string[] {
    if (!this.links) {
      this.links = new Groups();
      for (const other of this.scanned.keys()) this.links.add(project.realPath(other), other);
    }
    const names = [path, ...(this.links.get(project.realPath(path)) ?? [])];
    return [...new Set(names.flatMap((name) => [name, ...this.includersOf(name, project)]))];
  }

  /** The main files that may take one of some properties from a file, whether they are paired with it or not. */
  usersOf(path: string, names: readonly string[], project: Project): string[] {
    this.follow([PROPERTIES], project);
    for (const main of this.unguessed)
      for (const { path: guess } of likelyFilters(main, this.placeholderNames.get(main) ?? new Set(), project))
        this.readers.add(project.realPath(guess), main);
    this.unguessed.clear();
    const readers = [...(this.readers.get(project.realPath(path)) ?? [])];
    return readers.filter((main) => names.some((name) => this.placeholderNames.get(main)?.has(name)));
  }

  private update(project: Project): void {
    const { root, paths, changes } = this.listing;
    if (this.changesSeen === undefined) for (const path of paths) if (YAML_NAME.test(path)) this.scan(path, project);
    this.changesSeen ??= changes.length;
    const buffered = [...project.buffers.keys()];
    for (const path of new Set([...changes.slice(this.changesSeen), ...this.buffered, ...buffered])) {
      if (this.scanned.has(path) && this.scanned.get(path) === project.read(path)) continue;
      if (YAML_NAME.test(path) && isWithin(path, root)) this.scan(path, project);
      else this.scanned.set(path, project.read(path));
      for (const main of [...this.affectedBy(path, project)]) this.scan(main, project);
    }
    [this.changesSeen, this.buffered] = [changes.length, buffered];
  }

  private affectedBy(path: string, project: Project): Iterable<string> {
    if (basename(path) === SETTINGS_FILE) return this.followed;
    if (YAML_NAME.test(path)) return this.readers.get(project.realPath(path)) ?? [];
    for (const main of this.placeholderNames.keys()) this.unguessed.add(main);
    return this.unsettled;
  }

  private scan(path: string, project: Project): void {
    const file = project.read(path);
    this.scanned.set(path, file);
    this.followed.delete(path);
    if (file && hasPlaceholders(file)) this.placeholderFiles.set(path, file);
    for (const word of file ? leadsIn(file) : []) this.waiting.add(word, path);
  }

  private follow(words: readonly string[], project: Project): void {
    for (const main of words.flatMap((word) => [...this.waiting.take(word)])) {
      const file = this.followed.has(main) ? undefined : project.read(main);
      if (!file || kindOf(file) !== 'flux') continue;
      this.followed.add(main);
      if (leadsIn(file).includes(ANY_FILE)) this.unsettled.add(main);
      for (const variant of [project, ...project.profilesOf(main)]) this.record(file, variant);
    }
  }

  private record(main: SourceFile, project: Project): void {
    const context = project.contextOf(main.path);
    if (context.filter) this.readers.add(project.realPath(context.filter.path), main.path);
    const documents = layersOf(readFluxDocument(main, context), context, project).flatMap(({ document }) => document ?? []);
    for (const { file } of documents.slice(1)) this.readers.add(project.realPath(file.path), main.path);
    for (const name of placeholderNamesIn(documents)) this.placeholderNames.add(main.path, name);
    if (this.placeholderNames.has(main.path)) this.unguessed.add(main.path);
  }
}

function firstWord(path: string): string {
  return /[\w-]+/.exec(basename(path))?.[0] ?? ANY_FILE;
}

/** A quick look at the text. A name that is not written out could be any file's. */
const leadsIn = memoized((file: SourceFile): readonly string[] => {
  if (!/\bincludes["']?\s*:/.test(file.text)) return hasPlaceholders(file) ? [PROPERTIES] : [];
  const names = Array.from(file.text.matchAll(/\bfile["']?\s*:\s*(.*)/g), ([, name]) => name).join('\n');
  return [PROPERTIES, ...(/[$*>|\\]/.test(names) ? [ANY_FILE] : new Set(names.match(/[\w-]+/g)))];
});
