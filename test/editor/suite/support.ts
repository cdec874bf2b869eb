import * as vscode from 'vscode';
import { until } from '../../support/until';

export const uriOf = (name) => vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, name);

export const execute = (command, ...args) => vscode.commands.executeCommand(command, ...args);

export async function show(name, text?) {
  if (text !== undefined) await vscode.workspace.fs.writeFile(uriOf(name), Buffer.from(text));
  return (await vscode.window.showTextDocument(uriOf(name))).document;
}

export const positionOf = (document, needle, shift = 0) => document.positionAt(document.getText().indexOf(needle) + shift);

export const findingsOf = ({ uri }) => vscode.languages.getDiagnostics(uri).filter(({ source }) => source === 'storm-flux');

export const findingOf = (document, rule) => findingsOf(document).find(({ code }) => code.value === rule);

export const waitForFinding = (document, rule) => until(rule, () => findingOf(document, rule), 45_000);

export async function hoverText(document, needle) {
  const hovers = await execute('vscode.executeHoverProvider', document.uri, positionOf(document, needle, 1));
  return hovers.flatMap(({ contents }) => contents.map(({ value }) => value)).join('\n');
}

export async function revertAll() {
  for (const document of vscode.workspace.textDocuments.filter(({ isDirty }) => isDirty)) {
    await vscode.window.showTextDocument(document);
    await execute('workbench.action.revertAndCloseActiveEditor');
  }
  await execute('workbench.action.closeAllEditors');
}
