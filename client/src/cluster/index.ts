import * as vscode from 'vscode';
import { SET_VISIBLE, type ClusterStatus } from '../../../server/src/lsp/protocol';
import type { CurrentTopology } from '../current-topology';
import { registerFileCommand } from '../file-command';
import type { Server } from '../server';
import { ClusterCommands } from './commands';
import { choose } from '../prompts';
import { Vault } from './vault';

const LABELS: Record<ClusterStatus['state'], string> = {
  off: '$(plug) Connect',
  live: '$(pulse) Live',
  snapshot: '$(device-camera) Snapshot',
  stale: '$(warning) Stale',
  absent: '$(warning) No data',
};

const MENU = [
  ['Connect to a cluster', 'connect'],
  ['Choose the running topology', 'pickTopology'],
  ['Read partitions from Kafka', 'readPartitions'],
  ['Save a snapshot', 'saveSnapshot'],
  ['Save a healthy baseline', 'saveBaseline'],
  ['Load a snapshot', 'loadSnapshot'],
  ['Disconnect, and forget the credentials', 'disconnect'],
] as const;

/** The cluster's status bar item and commands, and what the server must know to poll. */
export function registerCluster(context: vscode.ExtensionContext, server: Server, current: CurrentTopology): void {
  const commands = new ClusterCommands(server, new Vault(context));
  const item = vscode.window.createStatusBarItem('stormFlux.cluster', vscode.StatusBarAlignment.Right, 99);
  item.name = 'Storm cluster';
  item.command = 'stormFlux.clusterMenu';

  const update = async (): Promise<void> => {
    const uri = current.shownUri;
    const status = uri === undefined ? undefined : await commands.status(uri).catch(() => undefined);
    if (!status) return item.hide();
    item.text = LABELS[status.state];
    item.tooltip =
      status.detail ||
      (status.url
        ? `The project names ${status.url}. It is not contacted until you connect.`
        : 'Show live figures from the Storm UI');
    item.show();
  };
  const shareVisible = async (): Promise<void> => {
    if (!server.isRunning) return;
    const uris = vscode.window.visibleTextEditors.map(({ document }) => document.uri.toString());
    await (await server.start()).sendNotification(SET_VISIBLE, { uris });
  };

  server.onStart(() => void shareVisible().then(() => commands.shareAccess()));
  context.subscriptions.push(
    item,
    server.onChecked(update),
    current.onDidChange(update),
    vscode.window.onDidChangeVisibleTextEditors(shareVisible),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.isRunning && commands.shareAccess()),
    registerFileCommand('connect', (uri) => commands.connect(uri)),
    registerFileCommand('disconnect', (uri) => commands.disconnect(uri)),
    registerFileCommand('pickTopology', (uri) => commands.pickTopology(uri)),
    registerFileCommand('readPartitions', (uri) => commands.readPartitions(uri)),
    registerFileCommand('saveSnapshot', (uri) => commands.saveSnapshot(uri, false)),
    registerFileCommand('saveBaseline', (uri) => commands.saveSnapshot(uri, true)),
    registerFileCommand('loadSnapshot', (uri) => commands.loadSnapshot(uri)),
    registerFileCommand('clusterMenu', async () =>
      vscode.commands.executeCommand(`stormFlux.${await choose('Storm cluster', MENU)}`),
    ),
  );
}
