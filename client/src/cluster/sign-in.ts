import * as vscode from 'vscode';
import type { Access, Failure } from '../../../server/src/lsp/cluster-protocol';
import { ask, choose, given } from '../prompts';

export type UiCredentials = Access['uis'][string];
type KafkaCredentials = Access['brokers'][string];
type Way = readonly [label: string, next: () => Promise<UiCredentials | undefined>];

const askSecret = (prompt: string): Promise<string> => ask(prompt, { password: true });

async function askPem(title: string): Promise<string> {
  const uri = given((await vscode.window.showOpenDialog({ title }))?.[0]);
  return Buffer.from(await vscode.workspace.fs.readFile(uri)).toString();
}

async function askClientCertificate(): Promise<NonNullable<UiCredentials['tls']>> {
  const [cert, key] = [await askPem('Client certificate (PEM)'), await askPem('Its private key (PEM)')];
  return { cert, key, passphrase: key.includes('ENCRYPTED') ? await askSecret("The key's passphrase") : undefined };
}

/** Adds one way of signing in to what has been entered so far. Gives nothing if the user would rather change the address. */
export async function askUiCredentials({ kind, message }: Failure, sofar: UiCredentials): Promise<UiCredentials | undefined> {
  const { basic, headers, tls } = sofar;
  const adding = (askMore: () => Promise<UiCredentials>) => async (): Promise<UiCredentials> => ({
    ...sofar,
    ...(await askMore()),
  });
  const askLogin = async (): Promise<UiCredentials> => ({
    bearer: undefined,
    basic: { username: await ask('User name', { value: basic?.username }), password: await askSecret('Password') },
  });
  const askHeader = async (): Promise<UiCredentials> => ({
    headers: { ...headers, [(await ask('Header name')).trim()]: await askSecret('Header value') },
  });
  const logins: Way[] = [
    [basic ? 'User name and password, again' : 'User name and password', adding(askLogin)],
    ['Bearer token', adding(async () => ({ basic: undefined, bearer: await askSecret('Token') }))],
    ['Cookie from a signed-in browser', adding(async () => ({ cookie: await askSecret('Cookie, as name=value') }))],
    ['Custom header', adding(askHeader)],
  ];
  const ways: Way[] = [
    // No login is sent until TLS works.
    ...(kind === 'tls' ? [] : logins),
    ['Trust a certificate authority', adding(async () => ({ tls: { ...tls, ca: await askPem('Certificate authority (PEM)') } }))],
    ['Client certificate', adding(async () => ({ tls: { ...tls, ...(await askClientCertificate()) } }))],
    ...(Object.keys(sofar).length > 0 ? [['Start again with no credentials', () => Promise.resolve({})] as const] : []),
    ['Change the address', () => Promise.resolve(undefined)],
  ];
  // One line holds too little, so the fault is the title and the advice goes below it.
  const [fault, ...advice] = message.split(/(?<=\.) /);
  const next = await choose(advice.join(' ') || 'Choose how to sign in.', ways, fault);
  return next();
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
