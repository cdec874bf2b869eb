import * as vscode from 'vscode';
import * as protocol from '../../../server/src/lsp/cluster-protocol';
import { ask } from '../prompts';
import type { Server } from '../server';
import { askUiCredentials, type UiCredentials } from './sign-in';
import type { Vault } from './vault';

const FIXABLE_BY_SIGNING_IN: readonly protocol.FailureKind[] = ['unauthorized', 'forbidden', 'redirect', 'web-page', 'tls'];

export interface Reached {
  readonly address: protocol.UiAddress;
  readonly credentials: UiCredentials;
  readonly topologies: readonly string[];
}

/** Asks for an address, and for a way to sign in, until a Storm UI answers or the user gives up. */
export async function reachUi(title: string, proposed: string | undefined, server: Server, vault: Vault): Promise<Reached> {
  const read = (typed: string): Promise<protocol.UiAddress> => server.call(protocol.READ_ADDRESS, typed);
  const test = (url: string, credentials: UiCredentials): Thenable<protocol.ConnectionTest> =>
    vscode.window.withProgress({ location: vscode.ProgressLocation.Window, title: 'Contacting the Storm UI' }, () =>
      server.call<protocol.ConnectionTest>(protocol.TEST_CONNECTION, { ...credentials, url }),
    );
  let typed = proposed;
  let prompt = 'The address of the Storm UI, or of a topology in it';
  let previous: Omit<Reached, 'topologies'> | undefined;
  for (;;) {
    typed = await ask(prompt, {
      title,
      value: typed,
      placeHolder: 'http://localhost:8080',
      validateInput: (text) =>
        text === ''
          ? undefined
          : read(text).then(
              () => undefined,
              ({ message }: Error) => message,
            ),
    });
    const address = await read(typed);
    const isRepeated = address.url === previous?.address.url;
    // What was entered for one address never goes to another.
    let credentials: UiCredentials | undefined = isRepeated
      ? previous?.credentials
      : ((await vault.credentials('uis', address.url)) ?? (await vault.credentials('uis', address.origin)));
    credentials ??= {};
    while (credentials) {
      previous = { address, credentials };
      const { topologies, failure } = await test(address.url, credentials);
      if (!failure) return { address, credentials, topologies };
      prompt = failure.message;
      // Some gateways answer 404 until one is signed in, so insisting on such an address leads to the sign-in.
      const maySignIn = FIXABLE_BY_SIGNING_IN.includes(failure.kind) || (failure.kind === 'not-storm' && isRepeated);
      credentials = maySignIn ? await askUiCredentials(failure, credentials) : undefined;
    }
  }
}
