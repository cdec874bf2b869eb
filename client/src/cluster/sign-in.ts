import * as vscode from 'vscode';
import type { Access } from '../../../server/src/lsp/protocol';
import { ask, choose, given } from '../prompts';

type UiCredentials = Access['uis'][string];
type KafkaCredentials = Access['brokers'][string];

const askSecret = (prompt: string): Promise<string> => ask(prompt, { password: true });

async function askPem(title: string): Promise<string> {
  const uri = given((await vscode.window.showOpenDialog({ title }))?.[0]);
  return Buffer.from(await vscode.workspace.fs.readFile(uri)).toString();
}

async function askClientCertificate(): Promise<NonNullable<UiCredentials['tls']>> {
  const [cert, key] = [await askPem('Client certificate (PEM)'), await askPem('Its private key (PEM)')];
  return { cert, key, passphrase: key.includes('ENCRYPTED') ? await askSecret("The key's passphrase") : undefined };
}

/** Adds one way of signing in to what has been entered so far. */
export async function askUiCredentials(failure: string, sofar: UiCredentials): Promise<UiCredentials> {
  const { headers, tls } = sofar;
  const add = await choose<() => Promise<UiCredentials>>(failure, [
    [
      'User name and password',
      async () => ({ bearer: undefined, basic: { username: await ask('User name'), password: await askSecret('Password') } }),
    ],
    ['Bearer token', async () => ({ basic: undefined, bearer: await askSecret('Token') })],
    ['Cookie from a signed-in browser', async () => ({ cookie: await askSecret('Cookie, as name=value') })],
    [
      'Custom header',
      async () => ({ headers: { ...headers, [(await ask('Header name')).trim()]: await askSecret('Header value') } }),
    ],
    ['Trust a certificate authority', async () => ({ tls: { ...tls, ca: await askPem('Certificate authority (PEM)') } })],
    ['Client certificate', async () => ({ tls: { ...tls, ...(await askClientCertificate()) } })],
  ]);
  return { ...sofar, ...(await add()) };
}

export async function askKafkaCredentials(): Promise<KafkaCredentials> {
  const askCa = async (): Promise<{ ca: string }> => ({ ca: await askPem('Certificate authority (PEM)') });
  const askTls = await choose<() => Promise<KafkaCredentials['tls']>>('How are the brokers reached?', [
    ['Plain text', () => Promise.resolve(undefined)],
    ['TLS', () => Promise.resolve({})],
    ['TLS with a custom certificate authority', askCa],
    [
      'TLS with a custom authority and a client certificate',
      async () => ({ ...(await askCa()), ...(await askClientCertificate()) }),
    ],
  ]);
  const tls = await askTls();
  const mechanisms = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;
  const mechanism = await choose('Do the brokers ask for a login?', [
    ['No login', undefined],
    ...mechanisms.map((name) => [`SASL ${name.toUpperCase()}`, name] as const),
  ]);
  return { tls, sasl: mechanism && { mechanism, username: await ask('User name'), password: await askSecret('Password') } };
}
