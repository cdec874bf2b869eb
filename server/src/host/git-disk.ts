import { execFileSync } from 'node:child_process';
import { readlinkSync, realpathSync } from 'node:fs';
import { isAbsolute, join, parse, sep } from 'node:path';
import { cached } from '../syntax/memo';
import { SourceFile } from '../syntax/source';
import { attempt } from './attempt';
import { decode, Disk } from './disk';
import type { Found } from './walk';

/** The modes that git gives to the entries of a tree. A file's goes on with its permissions. */
const FOLDER = '040000';
const LINK = '120000';
const FILE = '100';

/** As on Linux. It ends a circle of links. */
const MAX_LINKS = 40;

/** The files of a repository as they were at a commit. Those that git ignores, such as secret properties, come from the disk. */
export class GitDisk extends Disk {
  private readonly entries = new Map<string, { readonly mode: string; readonly object: string }>();

  private constructor(
    private readonly root: string,
    commit: string,
  ) {
    super();
    const tree = git(root, 'ls-tree', '-r', '-t', '-z', commit).toString();
    for (const [, mode = '', object = '', name = ''] of tree.matchAll(/(\d+) \w+ (\w+)\t([^\0]*)\0/g))
      this.entries.set(join(root, name), { mode, object });
  }

  /** Nothing when the folder is in no repository, or the revision is not one of its commits. */
  static at(folder: string, revision: string): GitDisk | undefined {
    return attempt(() => {
      const commit = git(folder, 'rev-parse', '--verify', '--end-of-options', `${revision}^{commit}`).toString().trim();
      return new GitDisk(join(realpathSync(folder), git(folder, 'rev-parse', '--show-cdup').toString().trim(), '.'), commit);
    });
  }

  /** Where two revisions parted. */
  static mergeBase(folder: string, first: string, second: string): string | undefined {
    return attempt(() => git(folder, 'merge-base', '--end-of-options', first, second).toString().trim());
  }

  override read(path: string): SourceFile | undefined {
    return this.loaded(path);
  }

  /** Follows the links of the commit, which may lead elsewhere than they do today. */
  override realPath(path: string): string {
    let real = parse(path).root;
    const names = path.slice(real.length).split(sep);
    for (let links = 0, name = names.shift(); name !== undefined; name = names.shift()) {
      const target = this.targetOf(join(real, name));
      if (target === undefined) real = join(real, name);
      else if (++links > MAX_LINKS) return path;
      else {
        const { root } = parse(target);
        if (isAbsolute(target)) real = root;
        names.unshift(...target.slice(root.length).replaceAll(sep, '/').split('/'));
      }
    }
    return real;
  }

  protected override search(folder: string): Found {
    const real = join(this.realPath(folder), sep);
    const paths = [...this.entries].flatMap(([path, { mode }]) =>
      path.startsWith(real) && mode !== FOLDER ? join(folder, path.slice(real.length)) : [],
    );
    return { paths, complete: true };
  }

  private readonly loaded = cached((path: string): SourceFile | undefined => {
    const real = this.realPath(path);
    const entry = this.entries.get(real);
    if (entry) return entry.mode.startsWith(FILE) ? decode(path, this.contentOf(entry.object)) : undefined;
    const onDisk = super.read(real);
    return onDisk && this.isUnversioned(real) ? new SourceFile(path, onDisk.text, true, onDisk.encoding) : undefined;
  });

  /** Nothing if the path is no link. */
  private readonly targetOf = cached((path: string): string | undefined => {
    const entry = this.entries.get(path);
    if (entry) return entry.mode === LINK ? this.contentOf(entry.object).toString() : undefined;
    const onDisk = attempt(() => readlinkSync(path));
    return onDisk !== undefined && this.isUnversioned(path) ? onDisk : undefined;
  });

  private contentOf(object: string): Buffer {
    return git(this.root, 'cat-file', 'blob', object);
  }

  private isUnversioned(path: string): boolean {
    return (
      !path.startsWith(join(this.root, sep)) ||
      git(this.root, 'ls-files', '--others', '--ignored', '--exclude-standard', '--', path).length > 0
    );
  }
}

function git(cwd: string, ...args: string[]): Buffer {
  return execFileSync('git', ['--literal-pathspecs', ...args], { cwd, stdio: ['ignore', 'pipe', 'ignore'], maxBuffer: 2 ** 30 });
}
