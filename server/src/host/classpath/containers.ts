import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from '../../syntax/memo';
import { jarFiles } from '../on-demand';
import type { Jar } from './jar';
import { stampOf, type Stamps } from './stamps';

export interface Entry {
  readonly path: string;
  /** The folder of the module whose sources it was compiled from. */
  readonly module: string | undefined;
  /** The user named it, so its absence is worth a message. */
  readonly isNamed?: boolean;
}

/** A class folder or a jar. Files in it are named with forward slashes. */
export interface Container extends Entry, Jar {
  readonly isJar: boolean;
  modifiedAt(name: string): number;
  /** The files whose names start with a folder's, such as `com/acme/`, and that lie directly in it. */
  filesIn(folder: string): readonly string[];
}

/** Bounds the listing of a class folder, in case the setting names a whole disk. */
const MAX_LISTED = 50_000;

export function folderContainer(entry: Entry, stamps: Stamps): Container {
  const filesIn = (folder: string): string[] => stamps.list(join(entry.path, folder)).map((name) => folder + name);
  return {
    ...entry,
    isJar: false,
    filesIn,
    modifiedAt: (name) => stamps.stat(join(entry.path, name))?.mtimeMs ?? 0,
    read: (name) => (stamps.stat(join(entry.path, name))?.isFile() ? readFileSync(join(entry.path, name)) : undefined),
    names() {
      const names = filesIn('');
      // A package's name has no dot, so files need not be looked at.
      for (const name of names) if (!name.includes('.') && names.length < MAX_LISTED) names.push(...filesIn(`${name}/`));
      return names;
    },
  };
}

type OpenJar = Omit<Container, keyof Entry>;

/** Indexes each revision of a jar once, however many modules use it. */
export class JarCache {
  private readonly opened = new Map<string, { readonly stamp: string; readonly jar: Promise<OpenJar> }>();

  async containerOf(entry: Entry, stamps: Stamps): Promise<Container> {
    const stats = stamps.stat(entry.path);
    const stamp = stampOf(stats);
    let known = this.opened.get(entry.path);
    if (known?.stamp !== stamp) this.opened.set(entry.path, (known = { stamp, jar: open(entry.path, stats?.mtimeMs ?? 0) }));
    return { ...entry, ...(await known.jar) };
  }
}

async function open(path: string, modifiedAt: number): Promise<OpenJar> {
  const jar = await jarFiles().openJar(path);
  const filesIn = cached((folder: string) =>
    [...jar.names()].filter((name) => name.startsWith(folder) && !name.includes('/', folder.length)),
  );
  return { ...jar, isJar: true, filesIn, modifiedAt: () => modifiedAt };
}
