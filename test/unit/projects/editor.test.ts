import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lintWith } from '../../../server/src/lint/run';
import { rules } from '../../../server/src/rules/registry';
import { startEditor } from '../../support/editor';
import { topologyText } from '../../support/examples';
import { project, summary } from '../../support/project';

describe('the editor, in a project,', () => {
  let editor;
  const start = async (files, options?) => {
    editor = await startEditor(files, options);
    await editor.open('a.flux');
  };
  afterEach(() => editor.stop());
  const rename = (needle, newName) => editor.request('textDocument/rename', { ...editor.at('a.flux', needle, 2), newName });
  const profiles = 'profiles:\n  dev: { filter: dev.properties }\n  prod: { filter: prod.properties }\n';
  const sized = topologyText({ bolt: 'parallelism: ${n}' });

  it('renames an id in the settings too, unless another topology has it', async () => {
    const settings = 'pinned: [enrich]\nprofiles:\n  prod:\n    latencies: { enrich: 2 }\n    fanOut: { "enrich:a": 2 }\n';
    await start({ 'a.flux': topologyText(), '.storm-flux.yaml': settings });
    await editor.apply(await rename('enrich', 'join'));
    assert.equal(editor.textOf('.storm-flux.yaml'), settings.replaceAll('enrich', 'join'));
    await editor.open('b.flux', editor.textOf('a.flux'));
    await assert.rejects(rename('join', 'other'), /"join" under pinned, at .storm-flux.yaml:1, also applies to b.flux/);
  });

  it('renames a placeholder in properties files that nothing pairs', async () => {
    await start({ 'a.flux': sized, 'dev.properties': 'n=1\n', 'env/prod.properties': 'n=2\n' });
    await editor.apply(await rename('${n', 'count'));
    assert.deepEqual(['dev.properties', 'env/prod.properties'].map(editor.textOf), ['count=1\n', 'count=2\n']);
  });

  it("renames a placeholder in a far template of the topology's properties file", async () => {
    const properties = { 'conf/p.properties': 'n=1\n', 'deploy/p.properties.j2': 'n={{ threads }}\n' };
    await start({
      'a.flux': topologyText(),
      'conf/b.flux': sized,
      ...properties,
      '.storm-flux.yaml': 'filter: conf/p.properties',
    });
    await editor.open('conf/b.flux');
    await editor.apply(await editor.request('textDocument/rename', { ...editor.at('conf/b.flux', '${n', 2), newName: 'count' }));
    assert.deepEqual(Object.keys(properties).map(editor.textOf), ['count=1\n', 'count={{ threads }}\n']);
  });

  it('refuses to rename a placeholder whose properties it cannot see, and says why on the topology', async () => {
    await start({ 'a.flux': sized, 'prod.properties': 'n=1\n', '.storm-flux.yaml': profiles });
    await assert.rejects(rename('${n', 'count'), /dev.properties .* there is no such file/);
    await editor.shows('a.flux', ['unusable-settings']);
    assert.deepEqual(
      editor.diagnostics('a.flux').map(({ message }) => /dev.properties .* there is no such file/.test(message)),
      [true],
    );
  });

  it('renames an id that a placeholder fills in under every profile, unless something else reads the property', async () => {
    const text = topologyText().replace('id: "source"', 'id: ${topic}');
    await start({
      'a.flux': text,
      'dev.properties': 'topic=source\n',
      'prod.properties': 'topic=source\n',
      '.storm-flux.yaml': profiles,
    });
    await editor.apply(await rename('source', 'in'));
    assert.deepEqual(['dev.properties', 'prod.properties'].map(editor.textOf), ['topic=in\n', 'topic=in\n']);
    await editor.open('a.flux', editor.textOf('a.flux').replace('config:', 'config:\n  kafka.topic: ${topic}'));
    await assert.rejects(rename('"in"', 'out'), /cannot be renamed alone: that also sets kafka.topic from "in" to "out"/);
  });

  it('makes no edit to a Latin-1 file until the editor holds it in that encoding', async () => {
    const bytes = Buffer.from('# Größe\nn=1\n', 'latin1');
    await start({ 'a.flux': sized, 'p.properties': bytes, '.storm-flux.yaml': 'filter: p.properties' });
    await assert.rejects(rename('${n', 'count'), /p.properties is not UTF-8/);
    await editor.open('p.properties', bytes.toString('utf8'));
    await assert.rejects(rename('${n', 'count'), /p.properties is not UTF-8/);
    await editor.open('p.properties', bytes.toString('latin1'));
    await editor.apply(await rename('${n', 'count'));
    assert.equal(editor.textOf('p.properties'), '# Größe\ncount=1\n');
  });

  it("asks to confirm a plan's edits only if they reach another profile, and never the new properties", async () => {
    await start({
      'a.flux': sized,
      'b.flux': sized,
      'dev.properties': 'n=1\n',
      'prod.properties': 'n=2\n',
      '.storm-flux.yaml': profiles,
    });
    const confirmed = async () => {
      const { result } = await editor.request('stormFlux/plan', {
        uri: editor.uriOf('a.flux'),
        target: 300,
        latencies: { enrich: 10 },
      });
      const { documentChanges, changeAnnotations } = result.edit;
      const texts = documentChanges.flatMap(({ edits }) =>
        edits.map(({ newText, annotationId }) => [newText.trim(), changeAnnotations[annotationId].needsConfirmation ?? false]),
      );
      return { texts, markdown: result.markdown };
    };
    const properties = [
      ['enrich.parallelism=4', false],
      ['enrich.parallelism=2', false],
    ];
    assert.deepEqual((await confirmed()).texts, [['${enrich.parallelism}', false], ...properties]);

    // With no cap in the file, the plan adds one for every profile.
    await editor.open('a.flux', sized.replace(/topology.max.spout.pending.*/, 'topology.debug: false'));
    const { texts, markdown } = await confirmed();
    assert.deepEqual(
      texts.filter(([, needed]) => !needed),
      properties,
    );
    assert.match(markdown.split('|')[0], /also sets .*pending to .* in profile prod/);
  });

  it('learns that a file on the disk has come to include another', async () => {
    const including = (parts) => topologyText({ top: 'includes:\n  - file: conf.yaml\n    override: true', ...parts });
    await start({ 'a.flux': including({}), 'b.flux': topologyText(), 'conf.yaml': 'config:\n  topology.workers: 8\n' });
    const title = async () => (await editor.actions('conf.yaml', '8'))[0].title;
    assert.equal(await title(), 'Set topology.workers to 2');
    writeFileSync(join(editor.folder, 'b.flux'), including({ bolt: 'parallelism: 32' }));
    await editor.connection.sendNotification('workspace/didChangeWatchedFiles', {
      changes: [{ uri: editor.uriOf('b.flux'), type: 2 }],
    });
    assert.match(await title(), /also sets topology.workers from 8 to 2 in b.flux/);
  });

  it('turns a rule off for a JSON file in the settings, and for the project in the profile that sets it', async () => {
    const settings = 'profiles:\n  dev:\n    rules:\n      misspelt-spout-key: error\n';
    await start({ 'a.flux': '', 'spout-config.json': '{ "spout.pollTimeoutMS": 5 }', '.storm-flux.yaml': settings });
    await editor.open('spout-config.json');
    for (const scope of ['this file', 'the project']) {
      await editor.open('.storm-flux.yaml', settings);
      await editor.shows('spout-config.json', ['misspelt-spout-key']);
      const actions = (await editor.actions('spout-config.json', 'spout')).filter(({ title }) => title.startsWith('Turn off'));
      assert.doesNotMatch(JSON.stringify(actions.map(({ edit }) => edit)), /spout-config.json","version/);
      await editor.apply(actions.find(({ title }) => title.endsWith(scope)).edit);
      await editor.shows('spout-config.json', []);
    }
  });
});

describe('the settings', () => {
  const messagesOf = (settings) =>
    project(
      { 'a.flux': topologyText(), 'b.flux': topologyText().replaceAll('enrich', 'join'), '.storm-flux.yaml': settings },
      '.storm-flux.yaml',
    ).findings.map(({ message }) => message);

  it('get a warning for an id that none of their topologies has', () => {
    assert.deepEqual(messagesOf('pinned: [join]\nfanOut: { "enrich:a": 2 }'), []);
    assert.deepEqual(messagesOf('topologies:\n  a.flux:\n    latencies: { join: 2 }'), [
      'a.flux has no spout or bolt "join", so this entry of latencies does nothing.',
    ]);
  });

  it('show on the topology when they are broken, or name a baseline that is not there', () => {
    const messageFor = (settings) => project({ 'a.flux': topologyText(), '.storm-flux.yaml': settings }).findings[0].message;
    assert.match(messageFor('machines: [3\n'), /settings are not used, for a fault at .storm-flux.yaml:\d/);
    assert.match(
      messageFor('cluster:\n  baseline: b.json\n'),
      /^The baseline b.json is not used. It cannot be read, as there is no such file/,
    );
  });
});

describe('a rule that throws', () => {
  it('says so, and leaves the findings of the others', () => {
    const [analysis] = project({ 'a.flux': topologyText({ config: 'topology.workers: 8' }) }).analyses;
    const broken = { name: 'broken', severity: 'info', flux: () => assert.fail('a slip') };
    const findings = lintWith([broken, ...rules], analysis);
    assert.deepEqual(summary({ findings }), ['a.flux:1 warning broken', 'a.flux:4 warning idle-workers']);
    assert.ok(findings[0].unchecked);
  });
});
