import type { Workspace } from '../host/workspace';
import { fixAll } from '../lint/fix';
import { isInProject, saveTogether } from './save';
import { plain, shownPath } from './terminal';

/** Fixes each file in turn, and goes on past one that cannot be written. Returns what went wrong. */
export async function fixFiles(paths: readonly string[], workspace: Workspace, unsafe: boolean): Promise<string[]> {
  const named = new Set(paths);
  const told = new Set<string>();
  const failures: string[] = [];
  for (const path of paths) {
    const mayEdit = (edited: string): boolean => isInProject(edited, path, workspace);
    try {
      const { files, applied, left } = fixAll(path, workspace, { unsafe, mayEdit, scope: (main) => named.has(main) });
      await saveTogether(files, workspace);
      for (const title of applied) console.error(plain(`Fixed ${shownPath(path)}: ${title}`));
      for (const { title, edits, isForUser } of left) {
        const outside = edits.find(({ file }) => !mayEdit(file.path))?.file;
        const reason = outside
          ? `${shownPath(workspace.realPath(outside.path))} is outside the project`
          : isForUser
            ? 'it changes more than the finding asks for'
            : 'it may change what runs';
        const key = `${edits[0]?.file.path} ${edits[0]?.start} ${title}`;
        if (!told.has(key)) console.error(plain(`Left to you in ${shownPath(path)}, as ${reason}: ${title}`));
        told.add(key);
      }
    } catch (error) {
      failures.push((error as Error).message);
    }
  }
  return failures;
}
