import { homedir } from 'node:os';
import * as vscode from 'vscode';
import { TEMPLATES } from '../../server/src/lsp/view-protocol';
import type { Server } from './server';

export function registerNewTopology(context: vscode.ExtensionContext, server: Server): void {
  const create = async (): Promise<void> => {
    const folder = folderInUse();
    const templates = await server.call<{ title: string; name: string; body: string }[]>(TEMPLATES, folder.toString());
    const items = templates.map((item) => ({ ...item, label: item.title.charAt(0).toUpperCase() + item.title.slice(1) }));
    const picked = await vscode.window.showQuickPick(items, { placeHolder: 'Start a topology with' });
    const name = picked && (await askName(picked.name, folder));
    if (!name) return;
    // An untitled file with no path would be named after its first line.
    const editor = await vscode.window.showTextDocument(fileFor(name, folder).with({ scheme: 'untitled' }));
    await editor.insertSnippet(new vscode.SnippetString(`name: "${name}"\n\n${picked.body}`));
  };
  context.subscriptions.push(vscode.commands.registerCommand('stormFlux.newTopology', create));
}

function folderInUse(): vscode.Uri {
  const active = vscode.window.activeTextEditor?.document.uri;
  const { workspace } = vscode;
  if (active?.scheme === 'file' && (!workspace.workspaceFolders || workspace.getWorkspaceFolder(active)))
    return vscode.Uri.joinPath(active, '..');
  return workspace.workspaceFolders?.[0]?.uri ?? vscode.Uri.file(homedir());
}

function fileFor(name: string, folder: vscode.Uri): vscode.Uri {
  return vscode.Uri.joinPath(folder, `${name}.flux`);
}

async function askName(usual: string, folder: vscode.Uri): Promise<string | undefined> {
  let value = usual;
  for (let count = 2; await isTaken(fileFor(value, folder)); count++) value = `${usual}-${count}`;
  return vscode.window.showInputBox({
    value,
    prompt: 'The name of the topology, and of its .flux file',
    async validateInput(name) {
      if (!/^[\p{L}\p{N}_-]+$/u.test(name)) return 'Use letters, digits, hyphens and underscores.';
      return (await isTaken(fileFor(name, folder))) ? `${name}.flux exists already.` : undefined;
    },
  });
}

async function isTaken(file: vscode.Uri): Promise<boolean> {
  if (vscode.workspace.textDocuments.some(({ uri }) => uri.scheme === 'untitled' && uri.path === file.path)) return true;
  return vscode.workspace.fs.stat(file).then(
    () => true,
    () => false,
  );
}
