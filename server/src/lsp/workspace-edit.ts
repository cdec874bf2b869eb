import { CreateFile, Range, TextEdit, type WorkspaceEdit } from 'vscode-languageserver/node';
import type { Edit } from '../syntax/edits';
import { rangeOfSpan, Session } from './session';

/** Edits carry the version that they were made for, so that an editor refuses them once the text has moved on. */
export function workspaceEditOf(edits: readonly Edit[], session: Session, annotationOf?: (edit: Edit) => string): WorkspaceEdit {
  const isVersioned = session.capabilities.workspace?.workspaceEdit?.documentChanges;
  const textEditOf = (edit: Edit): TextEdit & { annotationId?: string } => ({
    range: rangeOfSpan(edit),
    newText: edit.text,
    annotationId: isVersioned ? annotationOf?.(edit) : undefined,
  });
  const byFile = [...Map.groupBy(edits, ({ file }) => file)];
  if (!isVersioned)
    return { changes: Object.fromEntries(byFile.map(([file, own]) => [session.uriOf(file.path), own.map(textEditOf)])) };
  return {
    documentChanges: byFile.flatMap(([file, own]): NonNullable<WorkspaceEdit['documentChanges']> => {
      const uri = session.uriOf(file.path);
      if (file.exists) return [{ textDocument: { uri, version: session.versionOf(file.path) }, edits: own.map(textEditOf) }];
      // The editor may still hold the text of a file that was deleted, which must not come back.
      const { lineCount = 0 } = session.open.documentOf(file.path) ?? {};
      const whole = TextEdit.replace(Range.create(0, 0, lineCount, 0), own.map(({ text }) => text).join(''));
      return [CreateFile.create(uri, { ignoreIfExists: true }), { textDocument: { uri, version: null }, edits: [whole] }];
    }),
  };
}

export function canApply(edits: readonly Edit[], { capabilities }: Session): boolean {
  const canCreate = capabilities.workspace?.workspaceEdit?.resourceOperations?.includes('create') === true;
  return canCreate || edits.every(({ file }) => file.exists);
}
