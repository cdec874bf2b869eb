import * as vscode from 'vscode';
import type { Place } from '../../server/src/lsp/view-protocol';
import { RESOLVED_SCHEME } from './uris';

export const GRAPH_VIEW = 'stormFlux.graph';

function showsView({ activeTab }: vscode.TabGroup): boolean {
  const input = activeTab?.input;
  return (
    (input instanceof vscode.TabInputWebview && input.viewType.endsWith(GRAPH_VIEW)) ||
    (input instanceof vscode.TabInputText && input.uri.scheme === RESOLVED_SCHEME)
  );
}

/** Our views share a column, as a third would leave none wide enough to read. */
export function columnForView(): vscode.ViewColumn {
  const { all } = vscode.window.tabGroups;
  return (all.length > 1 ? all.find(showsView)?.viewColumn : undefined) ?? vscode.ViewColumn.Beside;
}

/** Opens a file where it is on show, or else where it covers none of our views. */
export async function showSource(uri: string, start?: Place['range']['start']): Promise<void> {
  const viewColumn =
    vscode.window.visibleTextEditors.find(({ document }) => document.uri.toString() === uri)?.viewColumn ??
    vscode.window.tabGroups.all.find((group) => !showsView(group))?.viewColumn ??
    vscode.ViewColumn.Beside;
  const selection = start && new vscode.Range(start.line, start.character, start.line, start.character);
  await vscode.window.showTextDocument(vscode.Uri.parse(uri), { viewColumn, selection });
}
