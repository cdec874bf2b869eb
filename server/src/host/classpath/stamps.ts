import { readdirSync, type Stats } from 'node:fs';
import { attempt } from '../attempt';
import { statOf } from '../stat';

/** Remembers how each file looked when it was used, to tell when a build has changed something that matters. */
export class Stamps {
  private readonly seen = new Map<string, Stats | undefined>();

  /** The same answer for as long as this object lives. */
  stat(path: string): Stats | undefined {
    if (!this.seen.has(path)) this.seen.set(path, statOf(path));
    return this.seen.get(path);
  }

  list(folder: string): string[] {
    return (this.stat(folder)?.isDirectory() && attempt(() => readdirSync(folder).sort())) || [];
  }

  get areCurrent(): boolean {
    return [...this.seen].every(([path, stats]) => stampOf(stats) === stampOf(statOf(path)));
  }
}

export function stampOf(stats: Stats | undefined): string {
  return stats ? `${stats.mtimeMs} ${stats.size} ${stats.ino}` : '';
}
