import * as vscode from 'vscode';
import * as protocol from '../../../server/src/lsp/cluster-protocol';
import { given } from '../prompts';
import type { Server } from '../server';

const SNAPSHOT_FILES = { Snapshots: ['json'] };

export async function saveSnapshot(server: Server, uri: string, asBaseline: boolean): Promise<void> {
  const defaultUri = vscode.Uri.parse(await server.call<string>(protocol.PROPOSE_SNAPSHOT, { uri, asBaseline }));
  const target = given(await vscode.window.showSaveDialog({ defaultUri, filters: SNAPSHOT_FILES }));
  await server.call(protocol.SAVE_SNAPSHOT, { uri, snapshotUri: target.toString(), asBaseline });
}

export async function loadSnapshot(server: Server, uri: string): Promise<void> {
  const picked = await vscode.window.showOpenDialog({
    defaultUri: vscode.Uri.joinPath(vscode.Uri.parse(uri), '..'),
    filters: SNAPSHOT_FILES,
  });
  await server.call(protocol.LOAD_SNAPSHOT, { uri, snapshotUri: given(picked?.[0]).toString() });
}

export async function closeSnapshot(server: Server, uri: string): Promise<void> {
  const { state, hasLoadedSnapshot } = await server.call<protocol.ClusterStatus>(protocol.CLUSTER_STATUS, uri);
  if (hasLoadedSnapshot) return server.call(protocol.LOAD_SNAPSHOT, { uri });
  throw new Error(
    state === 'snapshot'
      ? 'This snapshot is named by cluster.snapshot in the project settings. Remove it there, or connect to a cluster.'
      : 'No snapshot is loaded.',
  );
}
