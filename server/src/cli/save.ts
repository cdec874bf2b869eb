import type { Workspace } from '../host/workspace';
import { isWithin } from '../model/paths';
import type { SourceFile } from '../syntax/source';
import { plain, shownPath } from './terminal';

/** Whether a file, with its links followed, belongs to the project of the file that the command is about. */
export function isInProject(path: string, about: string, workspace: Workspace): boolean {
  return isWithin(workspace.realPath(path), workspace.realPath(workspace.rootOf(about)));
}

/** Writes the files of one change, or none of them, and names each. Throws with the reason. */
export async function saveTogether(files: readonly SourceFile[], { disk }: Workspace): Promise<void> {
  const undo: SourceFile[] = [];
  for (const file of files) {
    const before = disk.read(file.path);
    try {
      await disk.save(file);
    } catch (error) {
      for (const earlier of undo) await disk.save(earlier);
      throw new Error(`${shownPath(file.path)} was left as it is: ${(error as Error).message}.`, { cause: error });
    }
    if (before) undo.push(before);
  }
  for (const { path } of files) console.error(plain(`Wrote ${shownPath(path)}`));
}
