import * as vscode from 'vscode';
import { RESOLVE } from '../../server/src/lsp/view-protocol';
import { registerFileCommand } from './file-command';
import type { Server } from './server';
import { RESOLVED_SCHEME as SCHEME } from './uris';

/** A read-only document with the merged topology, which follows edits and the profile. */
export function registerResolved(context: vscode.ExtensionContext, server: Server): void {
  const changed = new vscode.EventEmitter<vscode.Uri>();
  const provider: vscode.TextDocumentContentProvider = {
    onDidChange: changed.event,
    provideTextDocumentContent: ({ query }) => server.call<string>(RESOLVE, query).catch((error: Error) => `# ${error.message}`),
  };
  context.subscriptions.push(
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, provider),
    server.onChecked(() => vscode.workspace.textDocuments.forEach(({ uri }) => uri.scheme === SCHEME && changed.fire(uri))),
    registerFileCommand('showResolved', async (uri) => {
      await server.call(RESOLVE, uri);
      const path = `${vscode.Uri.parse(uri).path.replace(/\.\w+$/, '')}.effective.flux`;
      await vscode.window.showTextDocument(vscode.Uri.from({ scheme: SCHEME, path, query: uri }), {
        viewColumn: vscode.ViewColumn.Beside,
        preview: true,
      });
    }),
  );
}
