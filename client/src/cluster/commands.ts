import * as vscode from 'vscode';
import { inert } from '../../../server/src/lsp/protocol';
import * as protocol from '../../../server/src/lsp/protocol';
import type { Server } from '../server';
import { ask, choose, given } from '../prompts';
import { askKafkaCredentials, askUiCredentials } from './sign-in';
import type { Vault } from './vault';

const SNAPSHOT_FILES = { Snapshots: ['json'] };
const FIXABLE_BY_SIGNING_IN = ['unauthorized', 'forbidden', 'redirect', 'not-storm', 'tls'];

/** The cluster commands. Each acts on the topology in the given file. */
export class ClusterCommands {
  constructor(
    private readonly server: Server,
    private readonly vault: Vault,
  ) {}

  async shareAccess(): Promise<void> {
    await (await this.server.start()).sendNotification(protocol.SET_ACCESS, await this.vault.access());
  }

  async connect(uri: string): Promise<void> {
    requireTrust();
    const status = await this.status(uri);
    const typed = await ask('The address of the Storm UI', { value: status.url, placeHolder: 'http://localhost:8080' });
    const test = (credentials: object): Thenable<protocol.ConnectionTest> =>
      vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Contacting the Storm UI' }, () =>
        this.server.call<protocol.ConnectionTest>(protocol.TEST_CONNECTION, { ...credentials, url: typed }),
      );
    // Stored credentials are looked up by the origin that the server made of the address, not by what was typed.
    let tested = await test({});
    let credentials = tested.failure ? await this.vault.credentials('uis', tested.origin) : {};
    if (Object.keys(credentials).length > 0) tested = await test(credentials);
    while (tested.failure) {
      if (!FIXABLE_BY_SIGNING_IN.includes(tested.failureKind ?? '')) throw new Error(tested.failure);
      credentials = await askUiCredentials(tested.failure, credentials);
      tested = await test(credentials);
    }
    await this.vault.approve('uis', tested.origin, credentials);
    await this.server.call(protocol.RECORD_CLUSTER, { uri, url: tested.url });
    await this.shareAccess();
    if (tested.topologies.length > 0 && !tested.topologies.includes(status.name ?? ''))
      await this.chooseAmong(uri, tested.topologies, status.name);
  }

  async disconnect(uri: string): Promise<void> {
    await this.vault.forgetAll();
    await this.shareAccess();
    await this.server.call(protocol.LOAD_SNAPSHOT, { uri });
  }

  async pickTopology(uri: string): Promise<void> {
    const { url = '', name } = await this.status(uri);
    const { uis } = await this.vault.access();
    const credentials = URL.canParse(url) ? uis[new URL(url).origin] : undefined;
    if (!credentials) return this.connect(uri);
    const { topologies, failure } = await this.server.call<protocol.ConnectionTest>(protocol.TEST_CONNECTION, {
      ...credentials,
      url,
    });
    if (topologies.length === 0) throw new Error(failure ?? 'The cluster runs no topology.');
    return this.chooseAmong(uri, topologies, name);
  }

  async readPartitions(uri: string): Promise<void> {
    requireTrust();
    const brokers = await ask('The Kafka brokers, as host:port, separated by commas', {
      value: (await this.status(uri)).brokers,
    });
    const credentials = await askKafkaCredentials();
    const { key, summary } = await this.server.call<protocol.PartitionsRead>(protocol.READ_PARTITIONS, {
      uri,
      brokers,
      credentials,
    });
    await this.vault.approve('brokers', key, credentials);
    await this.shareAccess();
    void vscode.window.showInformationMessage(inert(summary));
  }

  async saveSnapshot(uri: string, asBaseline: boolean): Promise<void> {
    const { name = 'topology', state, baselineRefusal } = await this.status(uri);
    if (state === 'off' || state === 'absent') throw new Error('There are no figures to save. Connect to a cluster first.');
    if (asBaseline && baselineRefusal) throw new Error(baselineRefusal);
    const defaultUri = vscode.Uri.joinPath(
      vscode.Uri.parse(uri),
      '..',
      `${name.replace(/[^\w-]/g, '-')}.${asBaseline ? 'baseline' : 'snapshot'}.json`,
    );
    const target = given(await vscode.window.showSaveDialog({ defaultUri, filters: SNAPSHOT_FILES }));
    await this.server.call(protocol.SAVE_SNAPSHOT, { uri, snapshotUri: target.toString(), asBaseline });
  }

  async loadSnapshot(uri: string): Promise<void> {
    const picked = await vscode.window.showOpenDialog({
      defaultUri: vscode.Uri.joinPath(vscode.Uri.parse(uri), '..'),
      filters: SNAPSHOT_FILES,
    });
    await this.server.call(protocol.LOAD_SNAPSHOT, { uri, snapshotUri: given(picked?.[0]).toString() });
  }

  status(uri: string): Promise<protocol.ClusterStatus> {
    return this.server.call(protocol.CLUSTER_STATUS, uri);
  }

  private async chooseAmong(uri: string, names: readonly string[], own: string | undefined): Promise<void> {
    const topology = await choose(
      `Which running topology is ${own ?? 'this file'}?`,
      names.map((name) => [name, name]),
    );
    await this.server.call(protocol.RECORD_CLUSTER, { uri, topology });
  }
}

function requireTrust(): void {
  if (!vscode.workspace.isTrusted)
    throw new Error('No cluster is contacted in Restricted Mode. Trust this workspace first, or load a snapshot.');
}
