import * as vscode from 'vscode';
import { SHOW_RULE } from '../../server/src/lsp/protocol';

export function registerRulePage(context: vscode.ExtensionContext): void {
  const show = async (rule: unknown): Promise<void> => {
    const name = typeof rule === 'string' && /^[\w-]+$/.test(rule) ? rule : 'README';
    const page = vscode.Uri.joinPath(context.extensionUri, 'docs', 'rules', `${name}.md`);
    await vscode.commands.executeCommand('markdown.showPreviewToSide', page);
  };
  context.subscriptions.push(vscode.commands.registerCommand(SHOW_RULE, show));
}
