import { execFileSync } from 'node:child_process';
import { join, relative, sep } from 'node:path';
import { SourceFile } from '../syntax/source';
import { decode, Disk } from './disk';

/** The files of a repository as they were at a commit. Those that git ignores, such as secret properties, come from the disk. */
export class GitDisk extends Disk {
  private readonly blobs = new Map<string, string>();
  private readonly loaded = new Map<string, SourceFile>();

  private constructor(
    private readonly root: string,
    commit: string,
  ) {
    super();
    for (const [, blob = '', name = ''] of git(root, 'ls-tree', '-r', '-z', commit)
      .toString()
      .matchAll(/100\d+ blob (\w+)\t([^\0]*)\0/g)) {
      this.blobs.set(join(root, name), blob);
    }
  }

  /** Nothing when the folder is in no repository, or the revision is not one of its commits. */
  static at(folder: string, revision: string): GitDisk | undefined {
    try {
      const commit = git(folder, 'rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`).toString().trim();
      return new GitDisk(join(folder, git(folder, 'rev-parse', '--show-cdup').toString().trim(), '.'), commit);
    } catch {
      return undefined;
    }
  }

  /** Where two revisions parted. */
  static mergeBase(folder: string, first: string, second: string): string | undefined {
    try {
      return git(folder, 'merge-base', '--end-of-options', first, second).toString().trim();
    } catch {
      return undefined;
    }
  }

  override read(path: string): SourceFile | undefined {
    const blob = this.blobs.get(path);
    if (blob === undefined) return super.read(path) && this.isUnversioned(path) ? super.read(path) : undefined;
    if (!this.loaded.has(path)) this.loaded.set(path, decode(path, git(this.root, 'cat-file', 'blob', blob)));
    return this.loaded.get(path);
  }

  override list(folder: string): readonly string[] {
    return [...this.blobs.keys()].filter((path) => path.startsWith(join(folder, sep)));
  }

  private isUnversioned(path: string): boolean {
    return (
      relative(this.root, path).startsWith('..') ||
      git(this.root, 'ls-files', '--others', '--ignored', '--exclude-standard', '--', path).length > 0
    );
  }
}

function git(cwd: string, ...args: string[]): Buffer {
  return execFileSync('git', ['--literal-pathspecs', ...args], { cwd, stdio: ['ignore', 'pipe', 'ignore'], maxBuffer: 2 ** 30 });
}
