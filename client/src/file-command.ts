import * as vscode from 'vscode';
import { inert } from '../../server/src/lsp/protocol';
import { Cancelled } from './prompts';

/** Registers `stormFlux.<name>`, which acts on the file of the active editor and shows any failure in words. */
export function registerFileCommand(name: string, run: (uri: string, ...args: unknown[]) => Promise<unknown>): vscode.Disposable {
  return vscode.commands.registerCommand(`stormFlux.${name}`, async (target?: unknown, ...args: unknown[]) => {
    try {
      const uri =
        target instanceof vscode.Uri || typeof target === 'string'
          ? target
          : (vscode.window.activeTextEditor ?? vscode.window.visibleTextEditors[0])?.document.uri;
      if (!uri) throw new Error('Open a Storm topology first.');
      await run(uri.toString(), ...args);
    } catch (error) {
      if (!(error instanceof Cancelled)) void vscode.window.showErrorMessage(inert((error as Error).message));
    }
  });
}
