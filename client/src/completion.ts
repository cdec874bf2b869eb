import * as vscode from 'vscode';
import { CLOSE_SUGGESTIONS, Keystrokes } from '../../server/src/lsp/completion-protocol';
import type { Server } from './server';

/** Enough for a licence header and a first few keys. */
const MAX_LINES = 60;

/** Starts the server on Ctrl+Space in a short YAML file, which may be about to become a topology. */
export function registerCompletion(context: vscode.ExtensionContext, server: Server): void {
  const keystrokes = new Keystrokes();
  const provider: vscode.CompletionItemProvider = {
    async provideCompletionItems(document, position) {
      const isAskedFor = keystrokes.wasAskedFor(document.lineAt(position).text.slice(0, position.character));
      const isShort = document.lineCount <= MAX_LINES;
      // Waiting holds back the words of other files. VS Code asks again when the server registers its own provider.
      if (server.isRunning || (isAskedFor && isShort && server.handles(document))) await server.start();
      return undefined;
    },
  };
  server.onStart((client) =>
    client.onNotification(CLOSE_SUGGESTIONS, () => void vscode.commands.executeCommand('hideSuggestWidget')),
  );
  context.subscriptions.push(
    vscode.workspace.onDidChangeTextDocument(
      ({ document, contentChanges }) => contentChanges.length > 0 && server.handles(document) && keystrokes.edited(),
    ),
    vscode.languages.registerCompletionItemProvider(['yaml', 'storm-flux'], provider),
  );
}
