import { isUtf8 } from 'node:buffer';
import { accessSync, closeSync, constants, openSync, readFileSync, readSync, statSync, type Stats } from 'node:fs';
import { basename } from 'node:path';
import { MAX_FILE_LENGTH } from '../syntax/limits';
import { SourceFile } from '../syntax/source';
import { walk } from './walk';

interface Cached {
  readonly file: SourceFile | undefined;
  readonly stamp: string;
  checkedAt: number;
}

/** Editors that report no file events still see changes on disk after this long. */
const RECHECK_MS = 2000;

/** Reads files as Java does, and hands out the same object for as long as a file is unchanged. */
export class Disk {
  private readonly files = new Map<string, Cached>();
  private readonly listings = new Map<string, readonly string[]>();

  read(path: string): SourceFile | undefined {
    const now = Date.now();
    const cached = this.files.get(path);
    if (cached && now - cached.checkedAt < RECHECK_MS) return cached.file;
    const stats = statOf(path);
    const stamp = stats?.isFile() ? `${stats.mtimeMs} ${stats.ctimeMs} ${stats.size}` : '';
    const file = cached?.stamp === stamp ? cached.file : stamp && stats ? load(path, stats.size) : undefined;
    this.files.set(path, { file, stamp, checkedAt: now });
    return file;
  }

  /** The files under a folder that may be ours. */
  list(folder: string): readonly string[] {
    let listing = this.listings.get(folder);
    if (!listing) this.listings.set(folder, (listing = walk(folder, MAX_SEARCHED_ENTRIES)));
    return listing;
  }

  /** Makes the next reads look at the disk again. */
  refresh(): void {
    for (const cached of this.files.values()) cached.checkedAt = 0;
  }

  forgetListings(): void {
    this.listings.clear();
  }
}

/** Bounds the search for includers and properties files, in case the project's root is a whole home folder. */
const MAX_SEARCHED_ENTRIES = 100_000;

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    // A path from a file can be anything: too long, through a file, or forbidden.
    return undefined;
  }
}

/** Flux loads properties as Latin-1. The file given to --filter can have any name. */
function encodingOf(path: string): 'latin1' | 'utf8' {
  return /\.(?:ya?ml|flux|json|config|tmpl|xml|gradle|kts|toml)\b/i.test(basename(path)) ? 'utf8' : 'latin1';
}

export function decode(path: string, bytes: Buffer): SourceFile {
  return new SourceFile(path, encodingOf(path) === 'latin1' ? bytes.toString('latin1') : new TextDecoder().decode(bytes));
}

function load(path: string, size: number): SourceFile | undefined {
  try {
    return decode(path, size > MAX_FILE_BYTES ? headOfFile(path) : readFileSync(path));
  } catch {
    return undefined;
  }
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

/** Replaces a file in one step, keeping its encoding, byte order mark, mode and any link to it. */
export async function save({ path, text }: SourceFile): Promise<void> {
  const encoding = encodingOf(path);
  const before = statOf(path) ? readFileSync(path) : Buffer.alloc(0);
  if (encoding === 'utf8' && !isUtf8(before)) throw new Error('it is not valid UTF-8, so writing it would change other text');
  if (before.length > 0) accessSync(path, constants.W_OK);
  const mark = encoding === 'utf8' && before.toString('utf8', 0, 3) === '\uFEFF' ? '\uFEFF' : '';
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, Buffer.from(mark + text, encoding));
}
