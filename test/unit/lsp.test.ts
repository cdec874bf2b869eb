import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { URI } from 'vscode-uri';
import { startEditor } from '../support/editor';
import { filesOf, topologyText } from '../support/examples';

describe('the language server', () => {
  let editor;
  const start = async (files, options?) => {
    editor = await startEditor(files, options);
    await editor.open(Object.keys(files)[0]);
  };
  const actionTitled = async (name, needle, title) =>
    (await editor.actions(name, needle)).find((action) => title.test(action.title));
  afterEach(async () => {
    await editor.stop();
    assert.deepEqual(editor.log, []);
  });

  const layered = filesOf({
    top: 'includes:\n  - file: "conf.yaml"',
    spout: 'parallelism: 4',
    bolt: 'parallelism: ${n}',
    settings: 'profiles:\n  dev: { filter: dev.properties }\n  prod: { filter: prod.properties }',
    files: { 'conf.yaml': 'config:\n  topology.workers: 4\n', 'dev.properties': 'n=6\n', 'prod.properties': 'n=8\n' },
  });

  it("follows unsaved edits to includes and properties, and links to the rule's page", async () => {
    await start(layered);
    await editor.shows('topology.yaml', ['uneven-executors']);
    assert.ok(existsSync(URI.parse(editor.diagnostics('topology.yaml')[0].codeDescription.href).fsPath));
    await editor.open('dev.properties', 'n=4\n');
    await editor.shows('topology.yaml', []);
    await editor.open('conf.yaml', 'config:\n  topology.workers: 3\n');
    await editor.shows('conf.yaml', ['uneven-executors']);
  });

  it('follows changes on disk, and the profile', async () => {
    await start(layered);
    await editor.shows('topology.yaml', ['uneven-executors']);
    await editor.connection.sendNotification('stormFlux/setProfile', 'prod');
    await editor.shows('topology.yaml', []);
    writeFileSync(join(editor.folder, 'prod.properties'), 'n=x\n');
    await editor.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: editor.uriOf('prod.properties'), type: 2 }],
    });
    await editor.shows('topology.yaml', ['invalid-value']);
  });

  it('fixes a value in the file that owns it', async () => {
    await start(layered);
    await editor.apply((await actionTitled('topology.yaml', '${n}', /parallelism to 8/)).edit);
    assert.deepEqual([editor.textOf('dev.properties'), editor.textOf('topology.yaml')], ['n=8\n', layered['topology.yaml']]);
    await editor.shows('topology.yaml', []);
  });

  it('asks for a fact and creates the settings with it', async () => {
    await start(filesOf({ kafka: '', spout: 'parallelism: 2' }), { interactive: true });
    editor.connection.onRequest('stormFlux/askNumber', () => 1);
    const { command } = await actionTitled('topology.yaml', '["orders"]', /^Declare the partitions of topic orders/);
    await editor.request('workspace/executeCommand', command);
    assert.equal(editor.textOf('.storm-flux.yaml'), 'partitions:\n  orders: 1\n');
    await editor.shows('topology.yaml', ['spout-tasks-unlike-partitions']);
  });

  for (const scope of ['this line', 'this file', 'the project']) {
    it(`turns a rule off for ${scope}`, async () => {
      await start(filesOf({ config: 'topology.worker: 2' }));
      await editor.shows('topology.yaml', ['misspelt-config-key']);
      await editor.apply((await actionTitled('topology.yaml', 'topology.worker', new RegExp(scope))).edit);
      await editor.shows('topology.yaml', []);
    });
  }

  it('applies only safe fixes in fix-all', async () => {
    const text = (type, workers) =>
      topologyText({ grouping: `type: ${type}`, config: `topology.workers: ${workers} # 🚀\ntopology.debg: true` });
    await start({ 'a.yaml': text('shuffle', '"1"') });
    const [action] = await editor.actions('a.yaml', 'name', ['source.fixAll']);
    await editor.apply(action.edit);
    assert.equal(editor.textOf('a.yaml'), text('SHUFFLE', 1));
  });

  it('colours ids, groupings and placeholders in Flux, and leaves other YAML alone', async () => {
    await start({ 'a.yaml': topologyText({ bolt: 'parallelism: ${n}' }), 'b.yaml': 'streams: [' });
    await editor.open('b.yaml');
    const tokens = (name) => editor.request('textDocument/semanticTokens/full', { textDocument: { uri: editor.uriOf(name) } });
    assert.deepEqual(
      (await tokens('a.yaml')).data.filter((_, index) => index % 5 === 3),
      [1, 1, 0, 1, 1, 3],
    );
    assert.equal(await tokens('b.yaml'), null);
    await editor.shows('b.yaml', []);
  });

  it('gives each folder of a workspace its own settings', async () => {
    const text = topologyText({ config: 'topology.workers: 2' });
    await start({ 'a/t.yaml': text, 'a/.storm-flux.yaml': 'machines: 2', 'b/t.yaml': text, 'b/.storm-flux.yaml': 'machines: 3' });
    await editor.open('b/t.yaml');
    await editor.shows('b/t.yaml', ['uneven-workers']);
    await editor.shows('a/t.yaml', []);
  });

  it("answers under the editor's own spelling of a Windows URI", async () => {
    await start({ 'other.yaml': '' });
    const uri = 'file:///C:/My%20Projects/t.yaml';
    await editor.open(uri, topologyText({ grouping: 'type: shuffle' }).replaceAll('\n', '\r\n'));
    await editor.shows(uri, ['invalid-value']);
    await editor.apply((await actionTitled(uri, 'shuffle', /SHUFFLE/)).edit);
    await editor.shows(uri, []);
  });

  it('checks an untitled buffer', async () => {
    await start({ '.storm-flux.yaml': 'machines: 3\nmachine: 1\n' });
    await editor.open('untitled:Untitled-1', topologyText({ config: 'topology.workers: 2' }));
    await editor.shows('untitled:Untitled-1', ['unusable-settings', 'uneven-workers']);
    await editor.shows('.storm-flux.yaml', ['unknown-key']);
  });
});
