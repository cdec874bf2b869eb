import assert from 'node:assert/strict';
import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startEditor } from '../../support/editor';
import { topologyText } from '../../support/examples';
import { project } from '../../support/project';
import { until } from '../../support/until';

const [CREATED, CHANGED, DELETED] = [1, 2, 3];

describe('the server follows', () => {
  let editor;
  const start = async (files, expected) => {
    editor = await startEditor(files, { interactive: true });
    await editor.open('a.flux');
    await editor.shows('a.flux', expected);
  };
  afterEach(() => editor.stop());
  const pathOf = (name) => join(editor.folder, name);
  const report = (name, type) =>
    editor.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: editor.uriOf(name), type }] });
  const sized = topologyText({ config: 'topology.workers: ${n}' });

  it('a folder that goes and comes back', async () => {
    const text = topologyText({ top: 'includes:\n  - file: conf/x.yaml', bolt: 'parallelism: 4' });
    await start({ 'a.flux': text, 'conf/x.yaml': 'config:\n  topology.tasks: 2\n' }, ['capped-executors']);
    renameSync(pathOf('conf'), pathOf('.away'));
    await report('conf', DELETED);
    await editor.shows('a.flux', []);
    renameSync(pathOf('.away'), pathOf('conf'));
    await report('conf', CREATED);
    await editor.shows('a.flux', ['capped-executors']);
  });

  it('a filter of any name, even when the editor reports nothing', async () => {
    await start({ 'a.flux': sized, 'stage.conf': 'n=8', '.storm-flux.yaml': 'filter: stage.conf' }, ['idle-workers']);
    writeFileSync(pathOf('stage.conf'), 'n=1\n');
    await report('stage.conf', CHANGED);
    await editor.shows('a.flux', []);
    writeFileSync(pathOf('stage.conf'), 'n=16');
    await editor.shows('a.flux', ['idle-workers']);
  });

  it('settings that are deleted while the editor holds them, and does not write them back', async () => {
    await start(
      {
        'a.flux': topologyText({ config: 'topology.workers: 8' }),
        '.storm-flux.yaml': 'rules:\n  idle-workers: off\nmachines: 1\n',
      },
      [],
    );
    await editor.open('.storm-flux.yaml');
    await editor.shows('.storm-flux.yaml', []);
    rmSync(pathOf('.storm-flux.yaml'));
    await report('.storm-flux.yaml', DELETED);
    await editor.shows('a.flux', ['idle-workers']);
    await editor.apply((await editor.actions('a.flux', '8')).find(({ title }) => title.endsWith('the project')).edit);
    assert.equal(editor.textOf('.storm-flux.yaml'), 'rules:\n  idle-workers: "off"\n');
  });

  it('what a fix writes to the settings, even if another profile has the same lines', async () => {
    const settings =
      'profiles:\n  dev:\n    machines: 1\n  prod:\n    topologies:\n      a.flux:\n        filter: p.properties\n';
    await start({ 'a.flux': sized, 'p.properties': 'n=1', '.storm-flux.yaml': settings }, []);
    const [{ command }] = await editor.actions('a.flux', '${n');
    assert.deepEqual(
      [command.arguments[0].line, command.arguments[0].summary],
      [3, 'profiles: dev: topologies: a.flux: filter: p.properties'],
    );
  });

  it('a rename of a topology or of a folder in the settings, and saves them only if nothing else is unsaved', async () => {
    const settings = 'topologies:\n  a.flux: # ours\n    filter: env/p.properties\n';
    await start({ 'a.flux': sized, 'env/p.properties': 'n=8', '.storm-flux.yaml': settings }, ['idle-workers']);
    const told = [];
    editor.connection.onNotification('stormFlux.settingsEdited', ({ summary, wasDirty }) => told.push([summary, wasDirty]));
    for (const [index, [from, to]] of [
      ['a.flux', 'b.flux'],
      ['env', 'conf'],
    ].entries()) {
      renameSync(pathOf(from), pathOf(to));
      await editor.connection.sendNotification('workspace/didRenameFiles', {
        files: [{ oldUri: editor.uriOf(from), newUri: editor.uriOf(to) }],
      });
      await until('the settings to follow', () => told.length > index);
    }
    assert.equal(editor.textOf('.storm-flux.yaml'), settings.replace('a.flux', 'b.flux').replace('env', 'conf'));
    assert.deepEqual(told, [
      ['the new path of b.flux', false],
      ['the new path of conf', true],
    ]);
  });
});

describe('a topology that was moved outside the editor', () => {
  it('leaves a warning in the settings, with its new path', () => {
    const files = { '.storm-flux.yaml': 'topologies:\n  a.flux: { machines: 1 }\n', 'flux/a.flux': topologyText() };
    assert.match(project(files).findings[0].message, /^There is no file "a.flux".* Did you mean "flux\/a.flux"\?$/);
  });
});
