import * as vscode from 'vscode';
import type { GraphState } from '../webview/messages';
import { columnForView, GRAPH_VIEW } from './columns';
import type { CurrentTopology } from './current-topology';
import { registerFileCommand } from './file-command';
import { GraphPanel } from './graph-panel';
import type { Server } from './server';
import { afterRenames } from './uris';

/** As with Markdown's preview, one graph follows the current topology, and any number are locked to their own. */
export function registerGraphs(context: vscode.ExtensionContext, server: Server, current: CurrentTopology): void {
  const graphs = new Set<GraphPanel>();
  const following = (): GraphPanel[] => [...graphs].filter(({ state }) => !state.isLocked);

  const reportDrawn = (): void => current.setDrawn([...graphs].flatMap(({ panel, state }) => (panel.visible ? state.uri : [])));
  const aim = (graph: GraphPanel, uri: string): void => {
    graph.change({ uri });
    reportDrawn();
  };
  const toggleLock = (graph: GraphPanel): void => {
    if (graph.state.isLocked) for (const other of following()) other.panel.dispose();
    graph.change({ isLocked: !graph.state.isLocked });
  };
  const manage = (panel: vscode.WebviewPanel, state: GraphState): void => {
    const graph: GraphPanel = new GraphPanel(panel, state, context.extensionUri, server, current, () => toggleLock(graph));
    const report = (): void => {
      if (panel.active) current.adopt(graph.state.uri);
      reportDrawn();
    };
    graphs.add(graph);
    panel.onDidChangeViewState(report);
    panel.onDidDispose(() => {
      graphs.delete(graph);
      reportDrawn();
    });
    report();
  };
  const show = (uri: string): void => {
    const graph = [...graphs].find(({ state }) => state.isLocked && state.uri === uri) ?? following()[0];
    if (graph) {
      aim(graph, uri);
      // To ask for a graph that is on show is to ask for the keyboard to go there.
      return graph.panel.reveal(undefined, !graph.panel.visible);
    }
    const where = { viewColumn: columnForView(), preserveFocus: true };
    // A hidden page is kept for its pan and zoom, and so that the state which it saves for a reload stays true.
    const panel = vscode.window.createWebviewPanel(GRAPH_VIEW, 'Graph', where, { retainContextWhenHidden: true });
    manage(panel, { uri, view: 'flow', isLocked: false });
  };
  /** A page that had not loaded before the reload has saved nothing. */
  const deserializeWebviewPanel = async (panel: vscode.WebviewPanel, saved: GraphState | undefined): Promise<void> => {
    if (saved?.isLocked) return manage(panel, saved);
    const uri = current.uri ?? saved?.uri ?? (await current.look()).topology;
    if (uri === undefined || following().length > 0) panel.dispose();
    else manage(panel, { uri, view: saved?.view ?? 'flow', isLocked: false });
  };

  context.subscriptions.push(
    registerFileCommand(current, 'showGraph', show),
    vscode.commands.registerCommand('stormFlux.toggleGraphLock', () => {
      const graph = [...graphs].find(({ panel }) => panel.active);
      if (graph) toggleLock(graph);
    }),
    vscode.window.registerWebviewPanelSerializer(GRAPH_VIEW, { deserializeWebviewPanel }),
    server.onChecked(() => graphs.forEach((graph) => graph.redrawSoon())),
    current.onDidChange(() => graphs.forEach((graph) => aim(graph, (!graph.state.isLocked && current.uri) || graph.state.uri))),
    vscode.workspace.onDidRenameFiles((renames) => graphs.forEach((graph) => aim(graph, afterRenames(graph.state.uri, renames)))),
  );
}
