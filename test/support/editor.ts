import { spawn } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver/node';
import { URI } from 'vscode-uri';
import { COMMAND, folderWith } from './folder';
import { until } from './until';

const CAPABILITIES = {
  workspace: { workspaceEdit: { documentChanges: true, resourceOperations: ['create'] }, inlayHint: { refreshSupport: true } },
  textDocument: { completion: { completionItem: { snippetSupport: true } } },
};

/** A stand-in editor that talks to the built server over stdio. Files are named relative to its folder. */
export async function startEditor(files: Record<string, string>, initializationOptions = {}) {
  const folder = folderWith(files);
  const server = spawn(process.execPath, [COMMAND, 'lsp', '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const connection = createMessageConnection(new StreamMessageReader(server.stdout), new StreamMessageWriter(server.stdin));
  const buffers = new Map<string, TextDocument>();
  const published = new Map();
  const log: string[] = [];
  const uriOf = (name) => (/^\w{2,}:/.test(name) ? name : URI.file(join(folder, name)).toString());
  const textOf = (name) => {
    const path = URI.parse(uriOf(name)).fsPath;
    return buffers.get(uriOf(name))?.getText() ?? (existsSync(path) ? readFileSync(path, 'utf8') : '');
  };

  /** Opens a file, or replaces its unsaved text. */
  function open(name, text = textOf(name)) {
    const uri = uriOf(name);
    const version = (buffers.get(uri)?.version ?? 0) + 1;
    buffers.set(uri, TextDocument.create(uri, 'yaml', version, text));
    return version === 1
      ? connection.sendNotification('textDocument/didOpen', { textDocument: { uri, languageId: 'yaml', version, text } })
      : connection.sendNotification('textDocument/didChange', { textDocument: { uri, version }, contentChanges: [{ text }] });
  }

  async function apply({ documentChanges }) {
    for (const { textDocument, edits } of documentChanges.filter((change) => change.edits)) {
      const { uri } = textDocument;
      await open(uri, TextDocument.applyEdits(TextDocument.create(uri, 'yaml', 0, textOf(uri)), edits));
    }
    return { applied: true };
  }

  /** The parameters of a request at the first occurrence of some text, or `shift` characters on. */
  function at(name, needle, shift = 0) {
    const offset = textOf(name).indexOf(needle);
    if (offset < 0) throw new Error(`${name} does not hold ${needle}`);
    const position = TextDocument.create('', '', 0, textOf(name)).positionAt(offset + shift);
    return { textDocument: { uri: uriOf(name) }, position, range: { start: position, end: position } };
  }

  const request = (method, params) => connection.sendRequest(method, params);
  const codes = (name) => published.get(uriOf(name))?.flatMap(({ code, severity }) => (severity < 4 ? code : []));
  connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => published.set(uri, diagnostics));
  connection.onNotification('window/logMessage', ({ message }) => log.push(message));
  connection.onRequest('workspace/applyEdit', ({ edit }) => apply(edit));
  connection.onRequest('workspace/inlayHint/refresh', () => null);
  connection.listen();
  const workspaceFolders = [{ uri: URI.file(folder).toString(), name: 'test' }];
  await request('initialize', { processId: process.pid, capabilities: CAPABILITIES, workspaceFolders, initializationOptions });
  await connection.sendNotification('initialized', {});

  return {
    folder,
    connection,
    log,
    uriOf,
    textOf,
    open,
    apply,
    at,
    request,
    diagnostics: (name) => published.get(uriOf(name)),
    /** Waits until the rules reported above a hint are these. */
    shows: (name, expected) =>
      until(`${name} to show [${expected}]`, () => codes(name)?.join() === expected.join(), 5000).catch((error) => {
        throw new Error(`${error.message}; it shows [${codes(name)}]`);
      }),
    actions: (name, needle, only?) =>
      request('textDocument/codeAction', { ...at(name, needle), context: { diagnostics: [], only } }),
    async stop() {
      connection.dispose();
      server.kill();
      await new Promise((resolve) => server.on('close', resolve));
    },
  };
}
