import type { TextEdit, WorkspaceEdit } from 'vscode-languageserver/node';
import type { Edit } from '../syntax/edits';
import { SourceFile } from '../syntax/source';
import { rangeOfSpan, Session } from './session';

/** Edits carry the version that they were made for, so that an editor refuses them once the text has moved on. */
export function workspaceEditOf(edits: readonly Edit[], session: Session, annotationOf?: (edit: Edit) => string): WorkspaceEdit {
  const files = [...new Set(edits.map(({ file }) => file))];
  const isVersioned = session.capabilities.workspace?.workspaceEdit?.documentChanges;
  const editsIn = (file: SourceFile): TextEdit[] =>
    edits
      .filter((edit) => edit.file === file)
      .map((edit) => ({
        range: rangeOfSpan(edit),
        newText: edit.text,
        annotationId: isVersioned ? annotationOf?.(edit) : undefined,
      }));
  if (!isVersioned) {
    return { changes: Object.fromEntries(files.map((file) => [session.uriOf(file.path), editsIn(file)])) };
  }
  return {
    documentChanges: files.flatMap((file): NonNullable<WorkspaceEdit['documentChanges']> => {
      const uri = session.uriOf(file.path);
      if (file.exists) return [{ textDocument: { uri, version: session.versionOf(file.path) }, edits: editsIn(file) }];
      // The editor may still hold the text of a file that was deleted, which must not come back.
      const { lineCount = 0 } = session.open.documentOf(file.path) ?? {};
      const range = { start: { line: 0, character: 0 }, end: { line: lineCount, character: 0 } };
      return [
        { kind: 'create' as const, uri, options: { ignoreIfExists: true } },
        {
          textDocument: { uri, version: null },
          edits: [
            {
              range,
              newText: editsIn(file)
                .map(({ newText }) => newText)
                .join(''),
            },
          ],
        },
      ];
    }),
  };
}

export function canApply(edits: readonly Edit[], { capabilities }: Session): boolean {
  return (
    edits.every(({ file }) => file.exists) ||
    capabilities.workspace?.workspaceEdit?.resourceOperations?.includes('create') === true
  );
}
