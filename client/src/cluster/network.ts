import * as vscode from 'vscode';
import type { NetworkSettings } from '../../../server/src/lsp/cluster-protocol';

const KEYS: readonly (keyof NetworkSettings)[] = [
  'proxy',
  'noProxy',
  'proxyAuthorization',
  'proxyStrictSSL',
  'proxySupport',
  'systemCertificates',
];

/** The user's own values. A repository's settings must not choose a proxy for the credentials to pass through. */
export function networkSettings(): NetworkSettings {
  const http = vscode.workspace.getConfiguration('http');
  return Object.fromEntries(KEYS.map((key) => [key, http.inspect(key)?.globalValue ?? http.inspect(key)?.defaultValue]));
}
