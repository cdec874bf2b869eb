import * as vscode from 'vscode';
import * as protocol from '../../../server/src/lsp/cluster-protocol';
import { inert } from '../../../server/src/lsp/protocol';
import { ask, choose } from '../prompts';
import type { Server } from '../server';
import { networkSettings } from './network';
import { reachUi } from './reach';
import { askKafkaCredentials } from './sign-in';
import type { Vault } from './vault';

/** The commands that connect and disconnect. Each acts on the topology in the given file, under the active profile. */
export class ClusterCommands {
  /** A profile's next topology most likely runs on the same cluster. */
  private readonly lastUrlByProfile = new Map<string | undefined, string>();

  constructor(
    private readonly server: Server,
    private readonly vault: Vault,
  ) {}

  /** A server that starts later is told then. */
  async shareAccess(): Promise<void> {
    if (!this.server.isRunning) return;
    const access: protocol.Access = { ...(await this.vault.access()), network: networkSettings() };
    await this.server.notify(protocol.SET_ACCESS, access);
  }

  async connect(uri: string): Promise<void> {
    requireTrust();
    const { owner, ownerName, name, profile, url = this.lastUrlByProfile.get(profile) } = await this.status(uri);
    const { address, credentials, topologies } = await reachUi(`Connect ${ownerName}`, url, this.server, this.vault);
    this.lastUrlByProfile.set(profile, address.url);
    await this.vault.approve('uis', address.url, credentials);
    await this.vault.setDisconnected(owner, false);
    await this.server.call(protocol.RECORD_CLUSTER, { uri, url: address.url, topology: address.topology });
    await this.shareAccess();
    if (topologies.length > 0 && !topologies.includes(address.topology ?? name ?? ''))
      await this.chooseAmong(uri, topologies, ownerName);
  }

  /** Credentials are deleted with the last connection that uses them. */
  async disconnect(uri: string): Promise<void> {
    const { owner, ownerName } = await this.status(uri);
    const approvals = await this.server.call<protocol.ApprovalInUse[]>(protocol.APPROVALS_IN_USE, uri);
    await this.server.call(protocol.LOAD_SNAPSHOT, { uri });
    if (approvals.length === 0) return void vscode.window.showInformationMessage(inert(`${ownerName} is not connected.`));
    await this.vault.setDisconnected(owner, true);
    for (const { kind, address, alsoUsedBy } of approvals) if (!alsoUsedBy) await this.vault.forget(kind, address);
    await this.shareAccess();

    const kept = approvals.filter(({ alsoUsedBy }) => alsoUsedBy);
    if (kept.length === 0) return;
    const reasons = kept.map(({ address, alsoUsedBy }) => `The sign-in for ${address} is kept, since ${alsoUsedBy} uses it.`);
    void vscode.window
      .showInformationMessage(inert([`${ownerName} is disconnected.`, ...reasons].join(' ')), 'Forget It Anyway')
      .then(async (chosen) => {
        if (!chosen) return;
        for (const { kind, address } of kept) await this.vault.forget(kind, address);
        await this.shareAccess();
      });
  }

  async forgetAll(): Promise<void> {
    await this.vault.forgetAll();
    await this.shareAccess();
    void vscode.window.showInformationMessage("This workspace's clusters are disconnected, and their credentials deleted.");
  }

  async pickTopology(uri: string): Promise<void> {
    const { isConnected, ownerName } = await this.status(uri);
    if (!isConnected) return this.connect(uri);
    const names = await this.server.call<string[]>(protocol.RUNNING_TOPOLOGIES, uri);
    if (names.length === 0) throw new Error('The cluster runs no topology.');
    return this.chooseAmong(uri, names, ownerName);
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

  status(uri: string): Promise<protocol.ClusterStatus> {
    return this.server.call(protocol.CLUSTER_STATUS, uri);
  }

  private async chooseAmong(uri: string, names: readonly string[], ownerName: string): Promise<void> {
    const choices = names.map((name) => [name, name] as const);
    const topology = await choose(`Which running topology is ${ownerName}?`, choices);
    await this.server.call(protocol.RECORD_CLUSTER, { uri, topology });
  }
}

function requireTrust(): void {
  if (!vscode.workspace.isTrusted)
    throw new Error('No cluster is contacted in Restricted Mode. Trust this workspace first, or load a snapshot.');
}
