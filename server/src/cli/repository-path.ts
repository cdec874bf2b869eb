import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, join, relative, sep } from 'node:path';
import { ancestorsOf } from '../model/paths';
import { memoized } from '../syntax/memo';
import type { SourceFile } from '../syntax/source';

/**
 * A file's path from the root of its repository, with forward slashes, as a code host knows it wherever the command ran.
 * With no repository it is from the working directory, and outside both it is absolute.
 */
export const pathInRepository = memoized((file: SourceFile): string => {
  // A file in a submodule goes by its path in the repository that is being checked.
  const checked = [process.env.GITHUB_WORKSPACE, process.cwd()].flatMap(
    (folder) => (folder && rootAbove(join(folder, '.git'))) || [],
  );
  // A review shows a link as one line that names its target, so a finding belongs on the target.
  const real = existsSync(file.path) ? realpathSync(file.path) : file.path;
  const paths = [...checked, rootAbove(real) ?? rootAbove(file.path) ?? process.cwd()].flatMap((root) =>
    [real, file.path].map((path) => relative(root, path)),
  );
  return (paths.find((path) => !isAbsolute(path) && path.split(sep)[0] !== '..') ?? file.path).replaceAll(sep, '/');
});

/** In a worktree or a submodule, .git is a file. */
function rootAbove(path: string): string | undefined {
  return ancestorsOf(path).find((folder) => existsSync(join(folder, '.git')));
}
