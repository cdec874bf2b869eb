import type { TextEdit, WorkspaceEdit } from 'vscode-languageserver/node';
import type { Edit } from '../syntax/edits';
import { SourceFile } from '../syntax/source';
import { rangeOfSpan, Session } from './session';

/** Edits carry the version that they were made for, so that an editor refuses them once the text has moved on. */
export function workspaceEditOf(edits: readonly Edit[], session: Session): WorkspaceEdit {
  const files = [...new Set(edits.map(({ file }) => file))];
  const editsIn = (file: SourceFile): TextEdit[] =>
    edits.filter((edit) => edit.file === file).map((edit) => ({ range: rangeOfSpan(edit), newText: edit.text }));
  if (!session.capabilities.workspace?.workspaceEdit?.documentChanges) {
    return { changes: Object.fromEntries(files.map((file) => [session.uriOf(file.path), editsIn(file)])) };
  }
  return {
    documentChanges: files.flatMap((file) => {
      const uri = session.uriOf(file.path);
      const change = { textDocument: { uri, version: session.versionOf(file.path) }, edits: editsIn(file) };
      return file.exists ? [change] : [{ kind: 'create' as const, uri, options: { ignoreIfExists: true } }, change];
    }),
  };
}

export function canApply(edits: readonly Edit[], { capabilities }: Session): boolean {
  return (
    edits.every(({ file }) => file.exists) ||
    capabilities.workspace?.workspaceEdit?.resourceOperations?.includes('create') === true
  );
}
