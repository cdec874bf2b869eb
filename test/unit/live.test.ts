import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startEditor } from '../support/editor';
import { COMMAND, folderWith, REPOSITORY } from '../support/folder';
import { until } from '../support/until';
import { closeServers, replay, scene, serve, topologyPage } from './cluster/stand-in';

const ORDERS = readFileSync(join(REPOSITORY, 'examples', 'live', 'orders.yaml'), 'utf8');
const PAYMENTS = readFileSync(join(REPOSITORY, 'test', 'storm', 'topologies', 'payments.yaml'), 'utf8');

const capacityIn = (replies, id) => Number(topologyPage(replies).bolts.find(({ boltId }) => boltId === id).capacity);

describe('live figures in the editor', () => {
  let editor, ui, handler;
  const hints = async () => {
    const range = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };
    return editor.request('textDocument/inlayHint', { textDocument: { uri: editor.uriOf('t.yaml') }, range });
  };
  const hinted = (pattern) =>
    until(`a hint like ${pattern}`, async () => (await hints()).find(({ label }) => pattern.test(label)));
  const approve = (credentials = {}) =>
    editor.connection.sendNotification('stormFlux/setAccess', { uis: { [ui.url]: credentials }, brokers: {} });
  async function start(text, replies) {
    handler = replay(replies);
    ui = await serve((request, response) => handler(request, response));
    editor = await startEditor({ 't.yaml': text, '.storm-flux.yaml': `cluster:\n  url: ${ui.url}\n` }, { pollIntervalMs: 30 });
    await editor.open('t.yaml');
  }
  afterEach(async () => {
    await editor.stop();
    closeServers();
  });

  it('contacts nothing until it is approved, nor while no file is visible', async () => {
    await start(ORDERS, scene('2.8', 'orders'));
    await editor.connection.sendNotification('stormFlux/setAccess', {
      uis: { 'http://127.0.0.1:1': { bearer: 'other' } },
      brokers: {},
    });
    await sleep(450);
    await editor.connection.sendNotification('stormFlux/setVisible', { uris: [] });
    await approve();
    await sleep(450);
    assert.equal(ui.requests.length, 0);
    await editor.connection.sendNotification('stormFlux/setVisible', { uris: [editor.uriOf('t.yaml')] });
    await hinted(/^live from 127/);
    assert.ok(ui.requests.every(({ method, headers }) => method === 'GET' && !headers.authorization));
  });

  it('polls for a graph whose file is closed', async () => {
    await start(ORDERS, scene('2.8', 'orders'));
    const uri = editor.uriOf('t.yaml');
    await editor.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
    await editor.connection.sendNotification('stormFlux/setVisible', { uris: [uri] });
    await approve();
    await until('figures', async () =>
      /capacity \d/.test((await editor.request('stormFlux/draw', { uri, view: 'flow' })).result.svg),
    );
  });

  it("shows the UI's figures, marks differences, goes stale and recovers", async () => {
    const replies = scene('1.2', 'orders');
    await start(ORDERS.replace('workers: 2', 'workers: 4'), replies);
    await approve();
    const { position } = await hinted(
      new RegExp(`^capacity ${capacityIn(replies, 'enrich').toFixed(2)} · 5(\\.\\d)? ms · \\d+/s$`),
    );
    assert.equal(ORDERS.split('\n')[position.line - 2].trim(), '- id: enrich');
    await hinted(/the cluster runs 2 workers/);
    await until('a finding', () => editor.diagnostics('t.yaml').some(({ code }) => code === 'high-capacity'));

    handler = (_, response) => response.writeHead(500).end();
    await hinted(/^capacity .* \(stale\)$/);
    await until('the finding to go', () => !editor.diagnostics('t.yaml').some(({ code }) => code === 'high-capacity'));
    handler = replay(scene('1.2', 'submitted'));
    await hinted(/^no data yet$/);
    assert.ok((await hints()).every(({ label }) => !/capacity 0/.test(label)));
  });

  it('explains a bolt and a Kafka spout on hover, with no secret', async () => {
    await start(PAYMENTS, scene('2.8', 'payments'));
    await approve();
    await hinted(/s · .*\/s · .*lag \d/);
    const hover = async (needle) => (await editor.request('textDocument/hover', editor.at('t.yaml', needle))).contents.value;
    assert.match(
      await hover('id: refund\n'),
      /2 executors × 1000 \/ [\d.]+ ms × [\d.]+ = [^]*overstates[^]*\| Executor[^]*\[Storm UI\]\(http:/,
    );
    assert.match(await hover('id: kafka'), /Topic `payments`: 3 partitions, lag/);
    assert.match(await hover('id: charge card'), /Last error/);
    assert.doesNotMatch(JSON.stringify([await hover('id: charge card'), await hints(), editor.log]), /not-a-real-password/);
  });

  it("saves the cluster's facts, and a snapshot that can be loaded in its place", async () => {
    await start(PAYMENTS, scene('2.8', 'payments'));
    await approve();
    await hinted(/lag \d/);
    await editor.apply(
      (await editor.actions('t.yaml', 'config:')).find(({ title }) => title.startsWith("Save the cluster's")).edit,
    );
    assert.match(
      editor.textOf('.storm-flux.yaml'),
      /t.yaml:\n +stormVersion: 2.8.3\n +machines: 1\n +partitions:\n +payments: 3\n$/,
    );

    const params = { uri: editor.uriOf('t.yaml'), snapshotUri: editor.uriOf('s.json') };
    await editor.request('stormFlux/saveSnapshot', params);
    await editor.request('stormFlux/loadSnapshot', params);
    await hinted(/^snapshot of/);
    const { failure } = await editor.request('stormFlux/loadSnapshot', { ...params, snapshotUri: params.uri });
    assert.match(failure, /t.yaml is not a snapshot/);
  });

  it('shows that the lag could not be read, and why', async () => {
    const replies = scene('2.8', 'payments');
    replies[`/api/v1/topology/${topologyPage(replies).id}/lag`].body.kafka = { errorInfo: 'Timeout expired' };
    await start(PAYMENTS, replies);
    await approve();
    await hinted(/^live from .* Kafka not read$/);
    const { contents } = await editor.request('textDocument/hover', editor.at('t.yaml', 'id: kafka'));
    assert.match(contents.value, /could not read the lag of "kafka": Timeout expired/);
  });

  it('answers while the UI hangs', async () => {
    await start(ORDERS, {});
    handler = () => undefined;
    await approve();
    await until('a request', () => ui.requests.length > 0);
    await editor.open('t.yaml', ORDERS.replace('SHUFFLE', 'shuffle'));
    await editor.shows('t.yaml', ['invalid-value']);
  });
});

describe('storm-flux status', () => {
  afterEach(closeServers);
  const status = (files, args, env = {}) =>
    promisify(execFile)(process.execPath, [COMMAND, 'status', 't.yaml', ...args], {
      cwd: folderWith({ 't.yaml': ORDERS, ...files }),
      env: { ...process.env, ...env },
    }).catch((error) => error);

  it("prints the UI's figures as JSON, and null for those it lacks", async () => {
    const replies = scene('2.8', 'orders');
    const components = async (from) =>
      JSON.parse((await status({}, ['--ui', (await serve(replay(from))).url, '--format', 'json'])).stdout).components;
    const enrich = (await components(replies)).find(({ id }) => id === 'enrich');
    assert.deepEqual([enrich.executors, enrich.capacity], [2, capacityIn(replies, 'enrich')]);
    assert.deepEqual(new Set((await components(scene('2.8', 'submitted'))).map(({ capacity }) => capacity)), new Set([null]));
  });

  it('sends credentials only to the origin that they are for', async () => {
    const [own, other] = [await serve(replay(scene('1.2', 'orders'))), await serve(replay(scene('1.2', 'orders')))];
    const env = { STORM_FLUX_UI: own.url, STORM_FLUX_UI_TOKEN: 'abc' };
    await Promise.all([status({}, [], env), status({}, ['--ui', other.url], env)]);
    assert.deepEqual(
      [own, other].map(({ requests }) => requests[0].headers.authorization),
      ['Bearer abc', undefined],
    );
  });

  it('reads the topology whose page is given', async () => {
    const replies = scene('2.8', 'orders');
    const page = `${(await serve(replay(replies))).url}/topology.html?id=${topologyPage(replies).id}`;
    const { stdout } = await status({ 't.yaml': ORDERS.replace('name: orders', 'name: other') }, ['--ui', page]);
    assert.match(stdout, /^other: live from .* topology orders/);
  });

  it('does not contact a UI that only the settings name, and lists what runs when the name is wrong', async () => {
    const ui = await serve(replay(scene('1.2', 'orders')));
    const { code, stderr } = await status({ '.storm-flux.yaml': `cluster: { url: "${ui.url}" }` }, []);
    assert.deepEqual([code, ui.requests.length], [2, 0]);
    assert.match(stderr, /pass it with --ui/);
    assert.match(
      (await status({}, ['--ui', ui.url, '--topology', 'x'])).stderr,
      /No topology named "x" is running. The cluster runs .*"orders"/,
    );
  });
});
