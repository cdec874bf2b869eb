import * as vscode from 'vscode';
import { SET_VISIBLE, type ClusterStatus } from '../../../server/src/lsp/cluster-protocol';
import type { CurrentTopology } from '../current-topology';
import { registerCommand, registerFileCommand } from '../file-command';
import type { Server } from '../server';
import { ClusterCommands } from './commands';
import { choose } from '../prompts';
import { closeSnapshot, loadSnapshot, saveSnapshot } from './snapshots';
import { Vault } from './vault';

const LABELS: Record<ClusterStatus['state'], string> = {
  off: '$(plug) Connect',
  live: '$(pulse) Live',
  snapshot: '$(device-camera) Snapshot',
  stale: '$(warning) Stale',
  absent: '$(warning) No data',
};

/** The commands that apply now. */
function menuFor({ state, isConnected, hasLoadedSnapshot }: ClusterStatus): [label: string, command: string][] {
  const hasFigures = state !== 'off' && state !== 'absent';
  const items: [string, string, boolean][] = [
    ['Close the snapshot', 'closeSnapshot', hasLoadedSnapshot],
    [isConnected ? 'Connect again, or to another cluster' : 'Connect to a cluster', 'connect', true],
    ['Choose the running topology', 'pickTopology', isConnected],
    ['Read partitions from Kafka', 'readPartitions', true],
    ['Save a snapshot', 'saveSnapshot', hasFigures],
    ['Save a healthy baseline', 'saveBaseline', hasFigures],
    ['Load a snapshot', 'loadSnapshot', true],
    ['Disconnect', 'disconnect', isConnected],
  ];
  return items.filter(([, , applies]) => applies).map(([label, command]) => [label, command]);
}

/** The cluster's status bar item and commands, and what the server must know to poll. */
export function registerCluster(context: vscode.ExtensionContext, server: Server, current: CurrentTopology): void {
  const vault = new Vault(context);
  const commands = new ClusterCommands(server, vault);
  const item = vscode.window.createStatusBarItem('stormFlux.cluster', vscode.StatusBarAlignment.Right, 99);
  item.name = 'Storm cluster';
  item.command = 'stormFlux.clusterMenu';

  const update = async (): Promise<void> => {
    const uri = current.shownUri;
    const status = uri === undefined ? undefined : await commands.status(uri).catch(() => undefined);
    if (uri !== current.shownUri) return;
    if (!status) return item.hide();
    item.text = LABELS[status.state];
    item.tooltip = `${status.ownerName}\n${status.detail}`;
    item.show();
  };
  const shareVisible = async (): Promise<void> => {
    if (!server.isRunning) return;
    const uris = current.onShow;
    await (await server.start()).sendNotification(SET_VISIBLE, { uris });
  };

  server.onStart(() => void shareVisible().then(() => commands.shareAccess()));
  context.subscriptions.push(
    item,
    server.onChecked(update),
    current.onDidChange(update),
    current.onDidChange(shareVisible),
    vscode.window.onDidChangeVisibleTextEditors(shareVisible),
    vscode.workspace.onDidChangeConfiguration(
      (change) => change.affectsConfiguration('http') && server.isRunning && commands.shareAccess(),
    ),
    vscode.workspace.onDidGrantWorkspaceTrust(() => server.isRunning && commands.shareAccess()),
    vscode.workspace.onDidRenameFiles(async (renames) => {
      await vault.followRenames(renames);
      if (server.isRunning) await commands.shareAccess();
    }),
    registerFileCommand('connect', (uri) => commands.connect(uri)),
    registerFileCommand('disconnect', (uri) => commands.disconnect(uri)),
    registerFileCommand('pickTopology', (uri) => commands.pickTopology(uri)),
    registerFileCommand('readPartitions', (uri) => commands.readPartitions(uri)),
    registerFileCommand('saveSnapshot', (uri) => saveSnapshot(server, uri, false)),
    registerFileCommand('saveBaseline', (uri) => saveSnapshot(server, uri, true)),
    registerFileCommand('loadSnapshot', (uri) => loadSnapshot(server, uri)),
    registerFileCommand('closeSnapshot', (uri) => closeSnapshot(server, uri)),
    registerCommand('forgetClusters', () => commands.forgetAll()),
    registerFileCommand('clusterMenu', async (uri) => {
      const status = await commands.status(uri);
      await vscode.commands.executeCommand(
        `stormFlux.${await choose(`The cluster of ${status.ownerName}`, menuFor(status))}`,
        uri,
      );
    }),
  );
}
