import * as vscode from 'vscode';
import { inert, ASK_NUMBER, OPEN_AS_LATIN1, type AskNumberParams } from '../../server/src/lsp/protocol';
import { SETTINGS_EDITED, type SettingsEdited } from '../../server/src/lsp/settings-protocol';
import type { Server } from './server';

/** Serves the quick-fixes that ask for a fact and write it to the project's settings. */
export function registerQuestions(context: vscode.ExtensionContext, server: Server): void {
  context.subscriptions.push(vscode.commands.registerCommand(SETTINGS_EDITED, showSettingsEdit));
  server.onStart((client) => {
    client.onRequest(ASK_NUMBER, askNumber);
    client.onRequest<boolean, void>(OPEN_AS_LATIN1, openAsLatin1);
    client.onNotification(SETTINGS_EDITED, showSettingsEdit);
  });
}

export async function askNumber({ prompt, fractional }: AskNumberParams): Promise<number | null> {
  const isValid = (text: string): boolean =>
    (fractional ? /^\d*\.?\d+$/ : /^\d+$/).test(text.trim()) && Number(text) > 0 && Number(text) < 1e9;
  const validateInput = (text: string): string | undefined =>
    isValid(text) ? undefined : `Enter a ${fractional ? '' : 'whole '}number above 0.`;
  const answer = await vscode.window.showInputBox({ prompt: inert(prompt), validateInput, ignoreFocusOut: true });
  return answer === undefined ? null : Number(answer);
}

async function showSettingsEdit({ uri, line, summary, wasDirty }: SettingsEdited): Promise<void> {
  const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri));
  const isSaved = !wasDirty && (await document.save());
  const name = vscode.workspace.asRelativePath(document.uri);
  const outcome = isSaved ? `Saved in ${name}` : `Added to ${name}, which has other unsaved edits`;
  // The command that led here must not wait for the message to be closed.
  void vscode.window.showInformationMessage(inert(`${outcome}: ${summary}`), 'Show').then(async (choice) => {
    if (choice) await vscode.window.showTextDocument(document.uri, { selection: new vscode.Range(line, 0, line, 0) });
  });
}

/** VS Code refuses an encoding for a file with unsaved edits. */
async function openAsLatin1(uri: string): Promise<boolean> {
  try {
    const document = await vscode.workspace.openTextDocument(vscode.Uri.parse(uri), { encoding: 'iso88591' });
    return !document.getText().includes('\uFFFD');
  } catch {
    return false;
  }
}
