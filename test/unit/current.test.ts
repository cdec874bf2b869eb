import assert from 'node:assert/strict';
import { startEditor } from '../support/editor';
import { topologyText } from '../support/examples';

const topology = (name, rest = '') => `name: ${name}\nspouts:\n  - id: s\n    className: a.B\n${rest}`;
const includes = (...files) => `includes:\n${files.map((file) => `  - file: ${file}\n`).join('')}`;

describe('the topology that is meant', () => {
  let editor;
  before(async () => {
    editor = await startEditor({
      '.storm-flux.yaml': 'profiles:\n  dev:\n    filter: dev.properties\n  prod:\n    filter: prod.conf\n',
      'dev.properties': 'spouts=1\n',
      'prod.conf': 'spouts=4\nworkers=2\n',
      'log.properties': 'level=INFO\n',
      'orders.yaml': topology('orders', `    parallelism: \${spouts}\n${includes('own.yaml', 'shared.yaml')}`),
      'billing.yaml': topology('billing', `config:\n  topology.workers: \${workers}\n${includes('shared.yaml')}`),
      'own.yaml': 'config:\n  topology.debug: false\n',
      'shared.yaml': 'config:\n  topology.max.spout.pending: 100\n',
      'spout-config.json': '{}',
      'values.yaml': 'replicas: 2\n',
      'other/.storm-flux.yaml': 'filter: empty.properties\n',
      'other/empty.properties': '',
      'other/audit.flux': topology('audit'),
    });
  });
  after(() => editor.stop());

  const nameOf = (uri) => uri?.slice(editor.uriOf('.').length + 1);
  const meant = async (file, ...recent) => {
    const params = { uri: file && editor.uriOf(file), recent: recent.map(editor.uriOf) };
    const { topology, isOurs } = (await editor.request('stormFlux/meant', params)).result;
    return [nameOf(topology), isOurs];
  };
  const candidates = async (file?) =>
    (await editor.request('stormFlux/candidates', { uri: file && editor.uriOf(file) })).result.topologies.map(nameOf);

  it('is the only one that reads the file in front, whichever was meant before', async () => {
    for (const file of ['orders.yaml', 'own.yaml', 'dev.properties'])
      assert.deepEqual(await meant(file, 'billing.yaml'), ['orders.yaml', true], file);
    for (const file of ['other/.storm-flux.yaml', 'other/empty.properties'])
      assert.deepEqual(await meant(file, 'billing.yaml'), ['other/audit.flux', true], file);
  });

  it('is the latest of several readers, and is never guessed', async () => {
    for (const file of ['shared.yaml', 'prod.conf', '.storm-flux.yaml']) {
      assert.deepEqual(await meant(file, 'other/audit.flux', 'orders.yaml', 'billing.yaml'), ['orders.yaml', true], file);
      assert.deepEqual(await meant(file, 'other/audit.flux'), [undefined, true], file);
      assert.deepEqual(await candidates(file), ['billing.yaml', 'orders.yaml'], file);
    }
  });

  it('stays behind a file that is not ours, for as long as it exists', async () => {
    for (const file of [undefined, 'values.yaml', 'log.properties', 'Main.java']) {
      assert.deepEqual(await meant(file, 'billing.yaml'), ['billing.yaml', false], file);
      assert.deepEqual(await meant(file, 'gone.yaml', 'billing.yaml'), [undefined, false], file);
    }
  });

  it('is chosen from the whole workspace when the file in front has none', async () => {
    assert.deepEqual(await meant('spout-config.json', 'billing.yaml'), [undefined, true]);
    for (const file of [undefined, 'spout-config.json'])
      assert.deepEqual(await candidates(file), ['billing.yaml', 'orders.yaml', 'other/audit.flux']);
  });

  it('has the profiles of a properties file that several topologies read', async () => {
    assert.deepEqual((await editor.request('stormFlux/fileStatus', editor.uriOf('prod.conf'))).profiles, ['dev', 'prod']);
  });

  it('says that its properties file is a guess, until the settings name one', async () => {
    const status = async () => {
      const { filterName, isFilterGuessed } = await editor.request('stormFlux/fileStatus', editor.uriOf('guess/t.yaml'));
      return [filterName, isFilterGuessed];
    };
    await editor.open('guess/.storm-flux.yaml', '');
    await editor.open('guess/a.properties', 'guess.count=2\n');
    await editor.open('guess/t.yaml', topologyText({ bolt: 'parallelism: ${guess.count}' }));
    assert.deepEqual(await status(), ['a.properties', true]);
    await editor.open('guess/.storm-flux.yaml', 'filter: a.properties\n');
    assert.deepEqual(await status(), ['a.properties', false]);
  });
});
