// Every request, sent to the built server about damaged files.
import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { startEditor } from '../../support/editor';
import { liveExample } from '../../support/folder';
import { damage, damaged, damagedData, dataDamage, LEAKED, RUNS } from './damage';
import { SUBJECTS } from './subjects';

const AT_CURSOR = [
  'hover',
  'completion',
  'definition',
  'references',
  'documentHighlight',
  'prepareRename',
  'rename',
  'codeAction',
];
const ON_FILE = ['documentSymbol', 'documentLink', 'inlayHint', 'semanticTokens/full'];

/** The protocol's code for a request that is refused with a reason, such as a rename of what has no name. */
const REQUEST_FAILED = -32803;

/** Each position in a reply lies in the file that the nearest URI names. */
function assertInside(editor, reply, uri) {
  if (typeof reply !== 'object' || reply === null) return;
  if ('character' in reply) {
    const document = TextDocument.create(uri, '', 0, editor.textOf(uri));
    return assert.deepEqual(document.positionAt(document.offsetAt(reply)), reply);
  }
  for (const part of Object.values(reply)) assertInside(editor, part, reply.uri ?? reply.textDocument?.uri ?? uri);
}

async function ask(editor, name, method, range) {
  const textDocument = { uri: editor.uriOf(name) };
  const context = { diagnostics: [], includeDeclaration: true };
  const reply = await editor
    .request(`textDocument/${method}`, { textDocument, range, position: range.start, context, newName: 'other' })
    .catch((error) => assert.equal(error.code, REQUEST_FAILED, `${method}: ${error.message}`));
  assertInside(editor, reply, textDocument.uri);
  if (method === 'hover' || method === 'inlayHint') assert.doesNotMatch(JSON.stringify(reply), LEAKED);
}

async function askAboutFile(editor, name) {
  const uri = editor.uriOf(name);
  const whole = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };
  for (const method of [...ON_FILE, 'codeAction']) await ask(editor, name, method, whole);
  const own = [
    ['fileStatus', uri],
    ['classStatus', uri],
    ['clusterStatus', uri],
    ['resolve', uri],
    ['planChoices', uri],
    ...[{}, { target: 900 }, { executors: 12 }, { most: true }].map((goal) => ['plan', { uri, ...goal }]),
    ...['flow', 'placement'].map((view) => ['draw', { uri, view }]),
  ];
  for (const [method, params] of own) {
    const reply = await editor.request(`stormFlux/${method}`, params);
    assert.doesNotMatch(JSON.stringify(reply), LEAKED, `${method}: ${LEAKED.exec(JSON.stringify(reply))?.input.slice(0, 900)}`);
    assertInside(editor, reply, uri);
  }
  assertInside(editor, await editor.request('workspace/symbol', { query: '' }), uri);
  assertInside(editor, editor.diagnostics(name), uri);
  assert.doesNotMatch(JSON.stringify(editor.diagnostics(name) ?? []), LEAKED);
  assert.deepEqual(editor.log, []);
}

describe('the server, on damaged files', function () {
  this.timeout(60_000 * RUNS);
  let editor;
  afterEach(() => editor.stop());

  for (const [files, victim] of SUBJECTS.filter(([, victim, open]) => victim === open)) {
    it(`answers at every position of ${victim}`, async () => {
      editor = await startEditor(files, { interactive: true });
      const everywhere = async (cuts) => {
        const text = damaged(files[victim], cuts);
        await editor.open(victim, text);
        const document = TextDocument.create('', '', 0, text);
        for (let offset = 0; offset <= text.length; offset++) {
          const start = document.positionAt(offset);
          await Promise.all(AT_CURSOR.map((method) => ask(editor, victim, method, { start, end: start })));
        }
        await askAboutFile(editor, victim);
      };
      await fc.assert(fc.asyncProperty(damage, everywhere), { seed: 5, numRuns: RUNS, endOnFailure: true });
    });
  }

  it('diagnoses and plans from a snapshot with odd values', async () => {
    const name = 'orders.snapshot.json';
    const files = Object.fromEntries([name, 'orders.yaml', '.storm-flux.yaml'].map((file) => [file, liveExample(file)]));
    editor = await startEditor(files);
    await editor.open('orders.yaml');
    const holds = async (changes) => {
      await editor.open(name, JSON.stringify(damagedData(JSON.parse(files[name]), changes)));
      await askAboutFile(editor, 'orders.yaml');
      for (const id of ['incoming', 'enrich']) await ask(editor, 'orders.yaml', 'hover', editor.at('orders.yaml', id, 1).range);
    };
    await fc.assert(fc.asyncProperty(dataDamage, holds), { seed: 6, numRuns: 20 * RUNS });
  });
});
