import * as vscode from 'vscode';
import { SET_VISIBLE, type ClusterStatus } from '../../../server/src/lsp/cluster-protocol';
import type { CurrentTopology } from '../current-topology';
import { registerCommand, registerFileCommand } from '../file-command';
import type { Server } from '../server';
import { keptCurrent, type Face } from '../status-item';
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

  const describe = async (uri: string): Promise<Face | undefined> => {
    const status = await commands.status(uri).catch(() => undefined);
    return status && { text: LABELS[status.state], tooltip: `${status.ownerName}\n${status.detail}` };
  };
  const shareVisible = async (): Promise<void> => {
    if (server.isRunning) await server.notify(SET_VISIBLE, { uris: current.onShow });
  };

  server.onStart(() => void shareVisible().then(() => commands.shareAccess()));
  context.subscriptions.push(
    keptCurrent(item, server, current, describe),
    current.onDidChange(shareVisible),
    vscode.window.onDidChangeVisibleTextEditors(shareVisible),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration('http') && commands.shareAccess()),
    vscode.workspace.onDidGrantWorkspaceTrust(() => commands.shareAccess()),
    vscode.workspace.onDidRenameFiles(async (renames) => {
      await vault.followRenames(renames);
      await commands.shareAccess();
    }),
    registerFileCommand(current, 'connect', (uri) => commands.connect(uri)),
    registerFileCommand(current, 'disconnect', (uri) => commands.disconnect(uri)),
    registerFileCommand(current, 'pickTopology', (uri) => commands.pickTopology(uri)),
    registerFileCommand(current, 'readPartitions', (uri) => commands.readPartitions(uri)),
    registerFileCommand(current, 'saveSnapshot', (uri) => saveSnapshot(server, uri, false)),
    registerFileCommand(current, 'saveBaseline', (uri) => saveSnapshot(server, uri, true)),
    registerFileCommand(current, 'loadSnapshot', (uri) => loadSnapshot(server, uri)),
    registerFileCommand(current, 'closeSnapshot', (uri) => closeSnapshot(server, uri)),
    registerCommand('forgetClusters', () => commands.forgetAll()),
    registerFileCommand(current, 'clusterMenu', async (uri) => {
      const status = await commands.status(uri);
      const command = await choose(`The cluster of ${status.ownerName}`, menuFor(status));
      await vscode.commands.executeCommand(`stormFlux.${command}`, uri);
    }),
  );
}
