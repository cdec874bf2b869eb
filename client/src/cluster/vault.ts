import * as vscode from 'vscode';
import type { Access } from '../../../server/src/lsp/protocol';

type Kind = keyof Access;

/**
 * The addresses that the user has approved in this workspace, and their credentials, which are kept in
 * SecretStorage under the origin that they were entered for.
 */
export class Vault {
  constructor(private readonly context: vscode.ExtensionContext) {}

  async credentials<K extends Kind>(kind: K, address: string): Promise<Access[K][string]> {
    return JSON.parse((await this.context.secrets.get(`${kind} ${address}`)) ?? '{}') as Access[K][string];
  }

  async approve<K extends Kind>(kind: K, address: string, credentials: Access[K][string]): Promise<void> {
    await this.context.secrets.store(`${kind} ${address}`, JSON.stringify(credentials));
    await this.context.workspaceState.update(`approved ${kind}`, [...new Set([...this.approved(kind), address])]);
  }

  /** Withdraws every approval in this workspace, and deletes the credentials. */
  async forgetAll(): Promise<void> {
    for (const kind of ['uis', 'brokers'] as const) {
      for (const address of this.approved(kind)) await this.context.secrets.delete(`${kind} ${address}`);
      await this.context.workspaceState.update(`approved ${kind}`, undefined);
    }
  }

  /** Nothing is approved in Restricted Mode. */
  async access(): Promise<Access> {
    const all = async <K extends Kind>(kind: K): Promise<Access[K]> => {
      const addresses = vscode.workspace.isTrusted ? this.approved(kind) : [];
      return Object.fromEntries(
        await Promise.all(addresses.map(async (address) => [address, await this.credentials(kind, address)])),
      ) as Access[K];
    };
    return { uis: await all('uis'), brokers: await all('brokers') };
  }

  private approved(kind: Kind): string[] {
    return this.context.workspaceState.get(`approved ${kind}`, []);
  }
}
