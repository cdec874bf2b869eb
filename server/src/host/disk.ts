import { isUtf8 } from 'node:buffer';
import { accessSync, closeSync, constants, openSync, readFileSync, readSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Listing } from '../model/listing';
import { MAX_FILE_LENGTH } from '../syntax/limits';
import { SourceFile } from '../syntax/source';
import { attempt } from './attempt';
import { statOf } from './stat';
import { isWanted, walk, type Found } from './walk';

interface Cached {
  readonly file: SourceFile | undefined;
  readonly stamp: string;
  readonly checkedAt: number;
  readonly generation: number;
}

/** Editors that report no file events still see changes on disk after this long. */
const RECHECK_MS = 2000;

const BYTE_ORDER_MARK = '\uFEFF';

/** Reads and writes files without losing a byte, and hands out the same object for as long as a file is unchanged. */
export class Disk {
  private readonly files = new Map<string, Cached>();
  private readonly listings = new Map<string, Listing>();
  private readonly realPaths = new Map<string, string>();
  private readonly repositoryRoots = new Map<string, boolean>();
  /** Those searched or above a file that was read, for a folder's removal is reported under its name alone. */
  private readonly folders = new Set<string>();
  private changes: string[] = [];
  private generation = 0;

  read(path: string): SourceFile | undefined {
    const now = Date.now();
    const cached = this.files.get(path);
    if (cached?.generation === this.generation && now - cached.checkedAt < RECHECK_MS) return cached.file;
    const stats = statOf(path);
    const stamp = stats?.isFile() ? `${stats.mtimeMs} ${stats.ctimeMs} ${stats.size}` : '';
    const file = cached?.stamp === stamp ? cached.file : stamp && stats ? load(path, stats.size) : undefined;
    if (file) this.noteFolder(dirname(path));
    this.files.set(path, { file, stamp, checkedAt: now, generation: this.generation });
    return file;
  }

  listing(folder: string): Listing {
    let listing = this.listings.get(folder);
    if (!listing) {
      const { paths, complete, folders = [] } = this.search(folder);
      for (const searched of folders) this.noteFolder(searched);
      this.listings.set(folder, (listing = new Listing(folder, paths, complete, this.changes)));
    }
    return listing;
  }

  protected search(folder: string): Found {
    return walk(folder, MAX_SEARCHED_ENTRIES);
  }

  /** The path without links, which is the same for every name of one file. */
  realPath(path: string): string {
    let real = this.realPaths.get(path);
    if (real === undefined) this.realPaths.set(path, (real = statOf(path) ? realpathSync.native(path) : path));
    return real;
  }

  isRepositoryRoot(folder: string): boolean {
    if (!this.repositoryRoots.has(folder)) this.repositoryRoots.set(folder, statOf(join(folder, '.git')) !== undefined);
    return this.repositoryRoots.get(folder) === true;
  }

  /** Replaces a file in one step, keeping its encoding, byte order mark, mode and any link to it. */
  async save({ path, text, encoding }: SourceFile): Promise<void> {
    if (statOf(path)) accessSync(path, constants.W_OK);
    if (encoding === 'latin1' && /[^\0-\xff]/.test(text)) throw new Error('it is not UTF-8, and cannot hold the new text');
    const { default: writeFileAtomic } = await import('write-file-atomic');
    const mark = encoding === 'utf8-with-mark' ? BYTE_ORDER_MARK : '';
    await writeFileAtomic(path, Buffer.from(mark + text, encoding === 'latin1' ? 'latin1' : 'utf8'));
    this.changed(path);
  }

  /** Makes the next reads look at the disk again. */
  refresh(): void {
    this.generation++;
  }

  /** Whether a change at a path could alter what was read or listed. What a build writes in its own folders cannot. */
  isOfInterest(path: string, hasComeOrGone: boolean): boolean {
    if (this.files.has(path)) return true;
    if (!hasComeOrGone || !this.folders.has(dirname(path))) return false;
    return isWanted(path) || this.folders.has(path) || statOf(path)?.isDirectory() === true;
  }

  private noteFolder(start: string): void {
    for (let folder = start; !this.folders.has(folder); folder = dirname(folder)) this.folders.add(folder);
  }

  changed(path: string): void {
    this.changes.push(path);
    this.refresh();
  }

  /** For when files have come or gone. */
  forgetListings(): void {
    for (const known of [this.listings, this.realPaths, this.repositoryRoots]) known.clear();
    this.changes = [];
    this.refresh();
  }
}

/** Bounds the search for includers and properties files, in case the project's root is a whole home folder. */
const MAX_SEARCHED_ENTRIES = 100_000;

export function decode(path: string, bytes: Buffer): SourceFile {
  if (!isUtf8(bytes)) return new SourceFile(path, bytes.toString('latin1'), true, 'latin1');
  const text = bytes.toString();
  return text.startsWith(BYTE_ORDER_MARK)
    ? new SourceFile(path, text.slice(1), true, 'utf8-with-mark')
    : new SourceFile(path, text);
}

function load(path: string, size: number): SourceFile | undefined {
  return attempt(() => decode(path, size > MAX_FILE_BYTES ? headOfFile(path) : readFileSync(path)));
}

/** Enough bytes to be past the length limit in any script, so that the file is refused without being read whole. */
const MAX_FILE_BYTES = MAX_FILE_LENGTH * 4;

function headOfFile(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  const bytes = Buffer.alloc(MAX_FILE_BYTES);
  readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes;
}
