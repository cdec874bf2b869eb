import { basename } from 'node:path';

/** The files under a project's root that may be ours, nearest first. It is the same object until files come or go. */
export class Listing {
  private byName: Map<string, string[]> | undefined;

  constructor(
    readonly root: string,
    readonly paths: readonly string[],
    /** False when the search stopped at its limit. */
    readonly complete: boolean,
    /** Grows by the path of each file that changes on the disk. */
    readonly changes: readonly string[],
  ) {}

  named(name: string): readonly string[] {
    this.byName ??= Map.groupBy(this.paths, (path) => basename(path));
    return this.byName.get(name) ?? [];
  }
}
