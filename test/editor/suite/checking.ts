import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { topologyText } from '../../support/examples';
import { until } from '../../support/until';
import { execute, findingOf, findingsOf, hoverText, revertAll, show, uriOf, waitForFinding } from './support';

async function applyFix(document, rule, title) {
  const { range } = await waitForFinding(document, rule);
  const action = (await execute('vscode.executeCodeActionProvider', document.uri, range)).find((candidate) =>
    title.test(candidate.title),
  );
  assert.ok(await vscode.workspace.applyEdit(action.edit));
  if (action.command) await execute(action.command.command, ...action.command.arguments);
  await until(`${rule} to go`, () => !findingOf(document, rule));
}

describe('checking, in the installed extension', () => {
  afterEach(revertAll);

  it('fixes a worker count', async () => {
    const document = await show('orders/orders.flux');
    assert.equal(document.languageId, 'storm-flux');
    await applyFix(document, 'uneven-executors', /^Set topology.workers to 4$/);
    assert.match(document.getText(), /topology.workers: 4\n/);
  });

  it('explains parallelism under the chosen profile', async () => {
    const document = await show('orders/orders.flux');
    assert.match(await hoverText(document, '${enrich.executors}'), /\*\*8 executors\*\*/);
    await execute('stormFlux.selectProfile', 'prod');
    await waitForFinding(document, 'uneven-workers');
    assert.match(await hoverText(document, '${enrich.executors}'), /\*\*12 executors\*\*/);
    await execute('stormFlux.selectProfile', 'dev');
  });

  it('follows an unsaved properties file', async () => {
    const document = await show('orders/orders.flux');
    const edit = new vscode.WorkspaceEdit();
    edit.insert(uriOf('orders/dev.properties'), new vscode.Position(1, 0), 'x');
    await vscode.workspace.applyEdit(edit);
    assert.equal((await waitForFinding(document, 'missing-property')).severity, vscode.DiagnosticSeverity.Error);
  });

  it('pairs a properties file, and saves that in new settings', async () => {
    await show('new/prod.properties', 'count=2\n');
    const document = await show('new/topology.yaml', topologyText({ bolt: 'parallelism: ${count}' }));
    await applyFix(document, 'no-properties-file', /^Use prod.properties, which defines 1 of 1/);
    assert.match(
      Buffer.from(await vscode.workspace.fs.readFile(uriOf('.storm-flux.yaml'))).toString(),
      /filter: new\/prod.properties/,
    );
  });

  it('checks spout-config.json, and stays silent on FluxCD', async () => {
    const manifest = await show('apps.yaml', 'apiVersion: v1\nkind: Kustomization\nstreams: [a]\n');
    await waitForFinding(await show('orders/spout-config.json'), 'misspelt-spout-key');
    assert.deepEqual(findingsOf(manifest), []);
  });
});
