import * as vscode from 'vscode';
import { inert } from '../../server/src/lsp/protocol';

/** Thrown when the user dismisses a prompt, which ends the command quietly. */
export class Cancelled extends Error {}

export function given<T>(answer: T | undefined): T {
  if (answer === undefined) throw new Cancelled();
  return answer;
}

export async function ask(prompt: string, options: vscode.InputBoxOptions = {}): Promise<string> {
  const title = options.title && inert(options.title);
  return given(await vscode.window.showInputBox({ prompt: inert(prompt), ignoreFocusOut: true, ...options, title }));
}

export async function choose<T>(
  placeHolder: string,
  choices: readonly (readonly [label: string, value: T])[],
  title?: string,
): Promise<T> {
  const items = choices.map(([label, value]) => ({ label: inert(label), value }));
  return given(await vscode.window.showQuickPick(items, { title: title && inert(title), placeHolder, ignoreFocusOut: true }))
    .value;
}
