import * as vscode from 'vscode';
import { inert } from '../../server/src/lsp/protocol';
import type { CurrentTopology } from './current-topology';
import { Cancelled } from './prompts';
import { sourceOf } from './uris';

let current: CurrentTopology;

/** Called once, before any command can run. */
export function aimCommandsAt(topology: CurrentTopology): void {
  current = topology;
}

/** Registers `stormFlux.<name>`, which acts on the current topology, or on that of the file that it is given. */
export function registerFileCommand(name: string, run: (uri: string, ...args: unknown[]) => Promise<unknown>): vscode.Disposable {
  return registerCommand(name, async (target, ...args) => {
    const file = typeof target === 'string' ? target : target instanceof vscode.Uri ? sourceOf(target) : undefined;
    await run(await current.require(file), ...args);
  });
}

/** Registers `stormFlux.<name>`, and shows any failure in words. */
export function registerCommand(name: string, run: (...args: unknown[]) => Promise<unknown>): vscode.Disposable {
  return vscode.commands.registerCommand(`stormFlux.${name}`, async (...args: unknown[]) => {
    try {
      await run(...args);
    } catch (error) {
      if (!(error instanceof Cancelled)) void vscode.window.showErrorMessage(inert((error as Error).message));
    }
  });
}
