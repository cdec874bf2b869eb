import * as vscode from 'vscode';
import { inert } from '../../server/src/lsp/protocol';
import type { CurrentTopology } from './current-topology';
import { Cancelled } from './prompts';
import { sourceOf } from './uris';

/** Registers `stormFlux.<name>`, which acts on the current topology, or on that of the file that it is given. */
export function registerFileCommand(current: CurrentTopology, name: string, run: (uri: string) => unknown): vscode.Disposable {
  return registerCommand(name, async (target) => {
    const file = typeof target === 'string' ? target : target instanceof vscode.Uri ? sourceOf(target) : undefined;
    await run(await current.require(file));
  });
}

/** Registers `stormFlux.<name>`, and shows any failure in words. */
export function registerCommand(name: string, run: (argument: unknown) => Promise<unknown>): vscode.Disposable {
  return vscode.commands.registerCommand(`stormFlux.${name}`, async (argument: unknown) => {
    try {
      await run(argument);
    } catch (error) {
      if (!(error instanceof Cancelled)) void vscode.window.showErrorMessage(inert((error as Error).message));
    }
  });
}
