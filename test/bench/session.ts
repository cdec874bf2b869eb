import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { COMMAND, REPOSITORY } from '../support/folder';
import { median } from './timing';

export const OURS = [COMMAND, 'lsp', '--stdio'];
export const PEER = [join(REPOSITORY, 'node_modules', 'yaml-language-server', 'bin', 'yaml-language-server'), '--stdio'];

/** The peer gets our schema, and no reason to use the network. */
const PEER_SETTINGS = {
  schemas: { [pathToFileURL(join(REPOSITORY, 'schemas', 'flux.schema.json')).href]: '*.yaml' },
  schemaStore: { enable: false },
  kubernetesCRDStore: { enable: false },
  validate: true,
  completion: true,
  hover: true,
};

/** Starts a server, opens the folder's topology.yaml and waits for its first diagnostics. */
export async function openSession(command, folder) {
  const text = readFileSync(join(folder, 'topology.yaml'), 'utf8');
  const uri = pathToFileURL(join(folder, 'topology.yaml')).href;
  const started = performance.now();
  const server = spawn(process.execPath, command, { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin));
  let onDiagnostics;
  const diagnostics = () => new Promise((resolve) => (onDiagnostics = resolve));
  connection.onNotification(
    'textDocument/publishDiagnostics',
    (params) => params.uri === uri && onDiagnostics(params.diagnostics),
  );
  connection.onRequest('workspace/configuration', ({ items }) =>
    items.map(({ section }) => (section === 'yaml' ? PEER_SETTINGS : {})),
  );
  connection.onRequest(() => null);
  connection.listen();
  const workspaceFolders = [{ uri: pathToFileURL(folder).href, name: 'bench' }];
  await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri: workspaceFolders[0].uri,
    workspaceFolders,
    capabilities: { workspace: { configuration: true } },
  });
  const first = diagnostics();
  await connection.sendNotification('initialized', {});
  await connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId: 'yaml', version: 1, text } });
  await first;
  const startMs = performance.now() - started;

  // The edits go to a className in the middle of the file, and take turns breaking and mending the key.
  const lines = text.split('\n');
  const candidates = lines.flatMap((content, line) => (/^[^#]*className/.test(content) ? line : []));
  const line = median(candidates);
  const character = lines[line].indexOf('className') + 'className'.length;
  let version = 1;
  let suffix = '';
  function edit() {
    const range = { start: { line, character }, end: { line, character: character + suffix.length } };
    suffix = suffix ? '' : `x${version}`;
    return connection.sendNotification('textDocument/didChange', {
      textDocument: { uri, version: ++version },
      contentChanges: [{ range, text: suffix }],
    });
  }
  const memory = (field) =>
    Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1]) / 1024;

  return {
    startMs,
    uri,
    lines,
    diagnostics,
    edit,
    connection,
    request: (method, more = {}) =>
      connection.sendRequest(method, { textDocument: { uri }, position: { line, character: character - 4 }, ...more }),
    peakMegabytes: () => memory('VmHWM'),
    megabytes: () => memory('VmRSS'),
    async close() {
      connection.dispose();
      server.kill();
      await new Promise((resolve) => server.on('close', resolve));
    },
  };
}
