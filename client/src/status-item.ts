import * as vscode from 'vscode';
import type { CurrentTopology } from './current-topology';
import type { Server } from './server';

export type Face = Pick<vscode.StatusBarItem, 'text' | 'tooltip'>;

/** Keeps a status bar item true to the file that it is about. It is hidden while `describe` gives nothing. */
export function keptCurrent(
  item: vscode.StatusBarItem,
  server: Server,
  current: CurrentTopology,
  describe: (uri: string) => Promise<Face | undefined>,
  subject = (): string | undefined => current.shownUri,
): vscode.Disposable {
  const update = async (): Promise<void> => {
    const uri = subject();
    const face = uri === undefined ? undefined : await describe(uri);
    if (uri !== subject()) return;
    if (face) Object.assign(item, face).show();
    else item.hide();
  };
  return vscode.Disposable.from(item, server.onChecked(update), current.onDidChange(update));
}
