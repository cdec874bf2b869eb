// Runs in the extension host, on the workspace's topology.yaml.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { execute, findingsOf, positionOf, revertAll, uriOf } from '../editor/suite/support';
import { medianOf, timed } from './timing';

const uri = uriOf('topology.yaml');

function shown(isBroken) {
  return new Promise((resolve) => {
    const listener = vscode.languages.onDidChangeDiagnostics(({ uris }) => {
      const isMarked = findingsOf({ uri }).some(({ message }) => message.includes('classNamex'));
      if (uris.some(({ path }) => path === uri.path) && isMarked === isBroken) resolve(listener.dispose());
    });
  });
}

export async function run() {
  await vscode.extensions.all.find(({ packageJSON }) => packageJSON.name === 'storm-flux').activate();
  // The workbench itself is still starting.
  await sleep(8000);
  const times = { 'open to first findings': await timed(() => Promise.all([shown(false), vscode.window.showTextDocument(uri)])) };
  const { document } = vscode.window.activeTextEditor;
  const end = positionOf(document, 'className', 'className'.length);
  const change = (length, text) =>
    vscode.window.activeTextEditor.edit((builder) => builder.replace(new vscode.Range(end, end.translate(0, length)), text));
  const id = positionOf(document, 'step-1', 1);
  const requests = {
    'the edit alone': () => true,
    'edit to findings': (published) => published.then(() => true),
    completion: async () => (await execute('vscode.executeCompletionItemProvider', uri, end.translate(0, -4))).items.length,
    hover: async () => (await execute('vscode.executeHoverProvider', uri, id)).length,
    'code actions': async () => (await execute('vscode.executeCodeActionProvider', uri, new vscode.Range(end, end))).length,
    rename: async () => (await execute('vscode.executeDocumentRenameProvider', uri, id, 'renamed')).size,
  };
  for (const [name, request] of Object.entries(requests)) {
    times[name] = await medianOf(7, async () => {
      const published = shown(true);
      const time = await timed(async () => assert.ok(await change(0, 'x').then(() => request(published)), name));
      await published;
      await Promise.all([shown(false), change(1, '')]);
      return time;
    });
  }
  await revertAll();
  writeFileSync(process.env.RESULT_FILE, JSON.stringify(times));
}
