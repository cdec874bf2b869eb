import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

declare const SERVER: string;

/** Without these, the server downloads catalogues of schemas. */
const OFFLINE = { schemaStore: { enable: false }, kubernetesCRDStore: { enable: false } };

export async function activate(context) {
  const client = new LanguageClient(
    'YAML',
    { module: SERVER, transport: TransportKind.ipc },
    {
      documentSelector: [{ language: 'yaml' }, { language: 'storm-flux' }],
      middleware: {
        workspace: { configuration: ({ items }) => items.map(({ section }) => (section === 'yaml' ? OFFLINE : {})) },
      },
    },
  );
  context.subscriptions.push(client);
  await client.start();
}
