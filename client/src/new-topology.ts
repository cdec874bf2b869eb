import * as vscode from 'vscode';
import { TEMPLATES } from '../../server/src/lsp/view-protocol';
import type { Server } from './server';

export function registerNewTopology(context: vscode.ExtensionContext, server: Server): void {
  const create = async (): Promise<void> => {
    const near = server.activeUri ?? (vscode.workspace.workspaceFolders?.[0]?.uri ?? context.extensionUri).toString();
    const templates = await server.call<{ title: string; text: string }[]>(TEMPLATES, near);
    const items = templates.map(({ title, text }) => ({ label: title.charAt(0).toUpperCase() + title.slice(1), text }));
    const picked = await vscode.window.showQuickPick(items, { placeHolder: 'Start a topology with' });
    if (!picked) return;
    const editor = await vscode.window.showTextDocument(await vscode.workspace.openTextDocument({ language: 'storm-flux' }));
    await editor.insertSnippet(new vscode.SnippetString(picked.text));
  };
  context.subscriptions.push(vscode.commands.registerCommand('stormFlux.newTopology', create));
}
