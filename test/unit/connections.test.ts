import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { topologyNameIn } from '../../server/src/cluster/links';
import { shownAddress } from '../../server/src/cluster/text';
import { startEditor } from '../support/editor';
import { REPOSITORY } from '../support/folder';
import { until } from '../support/until';
import { closeServers, replay, scene, serve } from './cluster/stand-in';

const example = (name) => readFileSync(join(REPOSITORY, 'examples', 'live', name), 'utf8');
const ORDERS = example('orders.yaml');

describe('a connection', () => {
  let editor, a, b;
  const call = async (method, params) => {
    const { result, failure } = await editor.request(`stormFlux/${method}`, params);
    if (failure) throw new Error(failure);
    return result;
  };
  const status = (name) => call('clusterStatus', editor.uriOf(name));
  const useProfile = (name) => editor.connection.sendNotification('stormFlux/setProfile', name);
  const approve = (addresses, disconnected = []) =>
    editor.connection.sendNotification('stormFlux/setAccess', {
      uis: Object.fromEntries(addresses.map((address) => [address, {}])),
      brokers: {},
      disconnected,
    });
  const settle = async (settings, addresses = []) => {
    await editor.open('.storm-flux.yaml', JSON.stringify(settings));
    await useProfile('dev');
    await approve(addresses);
  };
  const urls = async () => [(await status('orders.yaml')).url, (await status('billing.yaml')).url];

  before(async () => {
    [a, b] = [(await serve(replay(scene('2.8', 'orders')))).url, (await serve(replay(scene('1.2', 'orders')))).url];
    editor = await startEditor({
      'orders.yaml': ORDERS,
      'billing.yaml': ORDERS.replace('name: orders', 'name: billing'),
      'nameless.yaml': ORDERS.replace('name: orders', 'name: ${topology.name}'),
      'then.json': example('orders.snapshot.json'),
      '.storm-flux.yaml': '',
    });
    await editor.open('orders.yaml');
  });
  after(async () => {
    await editor.stop();
    closeServers();
  });

  const own = (url) => ({ cluster: { url } });
  for (const [where, dev] of Object.entries({
    'the profile': () => own(a),
    'its own entry': () => ({ ...own(a), topologies: { 'billing.yaml': own(a) } }),
    'a later pattern': () => ({ topologies: { 'billing.yaml': { cores: 2 }, '*.yaml': own(a) } }),
  })) {
    it(`moves one topology under one profile, when ${where} names its cluster`, async () => {
      await settle({ profiles: { dev: dev(), prod: own(a) } });
      await call('recordCluster', { uri: editor.uriOf('billing.yaml'), url: b });
      assert.deepEqual(await urls(), [a, b]);
      await useProfile('prod');
      assert.deepEqual(await urls(), [a, a]);
    });
  }

  it('writes nothing that already holds', async () => {
    await settle(own(a));
    await call('recordCluster', { uri: editor.uriOf('orders.yaml'), url: a, topology: 'orders' });
    assert.deepEqual(parse(editor.textOf('.storm-flux.yaml')), own(a));
  });

  it("gives up its own credentials, and no other's", async () => {
    const inUse = (name) => call('approvalsInUse', editor.uriOf(name));
    const both = (url) => ({ topologies: { 'orders.yaml': own(url), 'billing.yaml': own(url) } });
    const [devUrl, prodUrl] = [`${a}/dev`, `${a}/prod`];
    await settle({ profiles: { dev: both(devUrl), prod: both(prodUrl) } }, [devUrl, prodUrl]);
    assert.deepEqual(await inUse('orders.yaml'), [{ kind: 'uis', address: devUrl, alsoUsedBy: 'billing.yaml (dev)' }]);

    await approve([devUrl, prodUrl], [(await status('billing.yaml')).owner]);
    assert.deepEqual([(await status('orders.yaml')).isConnected, (await status('billing.yaml')).isConnected], [true, false]);
    assert.deepEqual(await inUse('orders.yaml'), [{ kind: 'uis', address: devUrl }]);

    await settle({ topologies: { 'orders.yaml': own(devUrl) }, profiles: { dev: {}, prod: {} } }, [a]);
    assert.deepEqual(await inUse('orders.yaml'), [{ kind: 'uis', address: a, alsoUsedBy: 'orders.yaml (prod)' }]);
  });

  it('shows no figures of one profile under another, even for a moment', async () => {
    await settle({ profiles: { dev: own(a), prod: own(b) } }, [a, b]);
    await until('live figures', async () => (await status('orders.yaml')).state === 'live');
    await useProfile('prod');
    assert.ok(!(await status('orders.yaml')).detail.includes(new URL(a).host));
  });

  it('keeps a snapshot, and the file that is proposed for one, to its profile', async () => {
    await settle({ profiles: { dev: {}, prod: {} } });
    await until('no figures', async () => (await status('orders.yaml')).state === 'off');
    const uri = editor.uriOf('orders.yaml');
    await call('loadSnapshot', { uri, snapshotUri: editor.uriOf('then.json') });
    assert.equal(await call('proposeSnapshot', { uri }), editor.uriOf('orders.dev.snapshot.json'));
    await useProfile('prod');
    assert.equal((await status('orders.yaml')).state, 'off');
    await useProfile('dev');
    assert.equal((await status('orders.yaml')).state, 'snapshot');
    await call('loadSnapshot', { uri });
    assert.equal((await status('orders.yaml')).state, 'off');
  });

  it('says when it is the name that is missing', async () => {
    await settle(own(a), [a]);
    await editor.open('nameless.yaml');
    await until('the reason', async () => /name is not known/.test((await status('nameless.yaml')).detail));
    await assert.rejects(call('proposeSnapshot', { uri: editor.uriOf('nameless.yaml') }), /name is not known/);
  });

  it("never hands the client a password in the settings' address", async () => {
    await settle(own(a.replace('//', '//ops:hunter2@')));
    assert.equal((await status('orders.yaml')).url, a);
    assert.doesNotMatch(JSON.stringify(await status('orders.yaml')), /hunter2/);
    await approve([a]);
    await until('the reason', async () => /not in the address/.test((await status('orders.yaml')).detail));
    assert.doesNotMatch(JSON.stringify([await status('orders.yaml'), editor.log]), /hunter2/);
  });
});

describe('an address', () => {
  it('is shown without its secrets', () => {
    for (const login of ['ops:pw', 'ops:p@w', 'ops:p/w', 'ops:p#w', 'ops:p w', 'ops:12/w', 'token', ':pw']) {
      assert.equal(shownAddress(`https://${login}@ui:8080/storm`), 'https://ui:8080/storm', login);
      assert.equal(shownAddress(`${login}@ui:8080`), 'ui:8080', login);
    }
    assert.equal(shownAddress('http://ui/?access_token=abc'), 'http://ui/');
    for (const open of ['http://ui:8080/@me/storm', 'a:9092,[::1]:9092']) assert.equal(shownAddress(open), open);
  });

  it('names the topology of its page', () => {
    const names = {
      'topology.html?id=a-b-3-1700000000': 'a-b',
      'topology.html?window=600&id=my+caf%C3%A9-3-1700000000#x': 'my café',
      'component.html?id=split-1-2&topology_id=orders-12-1700000000': 'orders',
      'api/v1/topology/orders-1-1700000000/component/x': 'orders',
      'api/v1/topology/summary': undefined,
      'supervisor.html?id=abc-1-2': undefined,
    };
    for (const [page, name] of Object.entries(names)) assert.equal(topologyNameIn(`http://ui/storm/${page}`), name, page);
  });
});
