import assert from 'node:assert/strict';
import fs from 'node:fs';
import { parse } from 'yaml';
import { startEditor } from '../support/editor';
import { waitFor, type Rig } from './rig';
import { ORDERS } from './topologies';

/** Plans in the language server before, during and after an outage of the rig's UI, which the caller brings about. */
export async function assertPlansThroughOutage(rig: Rig, stopUi: () => Promise<void>, startUi: () => Promise<void>) {
  const editor = await startEditor(
    { 'orders.yaml': fs.readFileSync(ORDERS, 'utf8'), '.storm-flux.yaml': `cluster: { url: "${rig.uiUrl}", lag: false }\n` },
    { pollIntervalMs: 100 },
  );
  const uri = editor.uriOf('orders.yaml');
  const stateIs = (state: string) =>
    waitFor(`the state ${state}`, async () => (await editor.request('stormFlux/clusterStatus', uri)).result.state === state);
  const plan = async () => {
    const { result, failure } = await editor.request('stormFlux/plan', { uri, target: 1000 });
    assert.equal(failure, undefined);
    return result;
  };
  const isOld = ({ markdown }) => markdown.includes('rests on the last reading');
  try {
    await editor.open('orders.yaml');
    await editor.connection.sendNotification('stormFlux/setAccess', { uis: { [rig.uiUrl]: {} }, brokers: {} });
    await stateIs('live');
    assert.ok(!isOld(await plan()));

    await stopUi();
    await stateIs('stale');
    const meanwhile = await plan();
    assert.ok(isOld(meanwhile), meanwhile.markdown);
    await editor.apply(meanwhile.edit);
    const { parallelism } = parse(editor.textOf('orders.yaml')).bolts.find(({ id }) => id === 'enrich');
    // 1000 tuples a second at 5 ms keep five executors fully busy.
    assert.ok(parallelism > 5, meanwhile.markdown);

    await startUi();
    await stateIs('live');
    assert.ok(!isOld(await plan()));
    const range = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };
    const hints = await editor.request('textDocument/inlayHint', { textDocument: { uri }, range });
    assert.ok(hints.some(({ label }) => /^≠ .*runs 2 executors/.test(label)));
  } finally {
    await editor.stop();
  }
}
