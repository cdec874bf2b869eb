import * as vscode from 'vscode';
import type { Access } from '../../../server/src/lsp/cluster-protocol';
import { afterRenames } from '../uris';

const KINDS = ['uis', 'brokers'] as const;
type Kind = (typeof KINDS)[number];

/**
 * The addresses that the user has approved in this workspace, and their credentials, which are kept in
 * SecretStorage under the address that they were entered for.
 */
export class Vault {
  constructor(private readonly context: vscode.ExtensionContext) {}

  async credentials<K extends Kind>(kind: K, address: string): Promise<Access[K][string] | undefined> {
    const stored = await this.context.secrets.get(`${kind} ${address}`);
    return stored === undefined ? undefined : (JSON.parse(stored) as Access[K][string]);
  }

  async approve<K extends Kind>(kind: K, address: string, credentials: Access[K][string]): Promise<void> {
    await this.context.secrets.store(`${kind} ${address}`, JSON.stringify(credentials));
    await this.setMember(`approved ${kind}`, address, true);
  }

  /** Withdraws an approval, and deletes the credentials. */
  async forget(kind: Kind, address: string): Promise<void> {
    await this.context.secrets.delete(`${kind} ${address}`);
    await this.setMember(`approved ${kind}`, address, false);
  }

  async forgetAll(): Promise<void> {
    for (const kind of KINDS) for (const address of this.approved(kind)) await this.forget(kind, address);
  }

  setDisconnected(owner: string, isDisconnected: boolean): Thenable<void> {
    return this.setMember('disconnected', owner, isDisconnected);
  }

  /** A renamed topology stays disconnected. */
  followRenames(renames: vscode.FileRenameEvent): Thenable<void> {
    const owners = this.context.workspaceState.get<string[]>('disconnected', []).map((owner) => {
      const [path, profile] = JSON.parse(owner) as [string, string | null];
      return JSON.stringify([vscode.Uri.parse(afterRenames(vscode.Uri.file(path).toString(), renames)).fsPath, profile]);
    });
    return this.context.workspaceState.update('disconnected', owners);
  }

  /** Nothing is approved in Restricted Mode. */
  async access(): Promise<Access> {
    const all = async <K extends Kind>(kind: K): Promise<Access[K]> => {
      const addresses = vscode.workspace.isTrusted ? this.approved(kind) : [];
      return Object.fromEntries(
        await Promise.all(addresses.map(async (address) => [address, (await this.credentials(kind, address)) ?? {}])),
      ) as Access[K];
    };
    return {
      uis: await all('uis'),
      brokers: await all('brokers'),
      disconnected: this.context.workspaceState.get('disconnected'),
    };
  }

  private approved(kind: Kind): string[] {
    return this.context.workspaceState.get(`approved ${kind}`, []);
  }

  private setMember(list: string, member: string, isIn: boolean): Thenable<void> {
    const others = this.context.workspaceState.get<string[]>(list, []).filter((each) => each !== member);
    return this.context.workspaceState.update(list, isIn ? [...others, member] : others);
  }
}
