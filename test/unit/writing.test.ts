import assert from 'node:assert/strict';
import { completionsAt } from '../../server/src/features/completion';
import { withDefaults } from '../../server/src/features/completion/place';
import { resolvedText } from '../../server/src/features/resolved/values';
import { templates } from '../../server/src/features/completion/templates';
import { StormVersion } from '../../server/src/model/version';
import { parse } from 'yaml';
import { startEditor } from '../support/editor';
import { filesOf, topologyText } from '../support/examples';
import { atCursor, project, summary } from '../support/project';

function offered(files) {
  const { path, offset, workspace } = atCursor(files);
  return completionsAt(path, offset, workspace)?.items ?? [];
}
const labels = (parts) => offered(filesOf(parts)).map(({ label }) => label);

describe('completion', () => {
  it('offers the keys that a half-typed bolt lacks, for its version', () => {
    const keys = labels({ bolt: 'parallelism: 2\nnu$0' });
    assert.deepEqual(
      ['numTasks', 'parallelism', 'id', 'config'].map((key) => keys.includes(key)),
      [true, false, false, false],
    );
    assert.ok(!labels({ bolt: 'nu$0', settings: 'stormVersion: 1.1.3' }).includes('numTasks'));
  });

  it('goes by indentation on a blank line', () => {
    assert.deepEqual(labels({ grouping: 'type: FIELDS\n$0' }), ['streamId', 'args', 'customClass']);
    assert.deepEqual(labels({ top: '$0' }), ['includes', 'components', 'workerHooks', 'topologySource']);
  });

  it("offers Storm's keys with type and default", () => {
    const items = offered(filesOf({ config: 'topology.me$0', settings: 'stormVersion: 2.8.4' }));
    assert.match(items.find(({ label }) => label === 'topology.message.timeout.secs').detail, /whole number.*default 30/);
    assert.ok(!items.some(({ label }) => label.includes('disruptor') || label === 'topology.max.spout.pending'));
  });

  it('offers groupings, in block and flow style', () => {
    assert.ok(labels({ grouping: 'type: $0' }).includes('LOCAL_OR_SHUFFLE'));
    assert.ok(labels({ streams: '- { from: source, grouping: { type: F$0' }).includes('FIELDS'));
  });

  it('offers spouts and bolts after from, and only bolts after to', () => {
    assert.deepEqual(labels({ streams: '- from: "$0' }), ['source', 'enrich', '__system']);
    assert.deepEqual(labels({ streams: '- from: source\n  to: e$0' }), ['enrich']);
  });

  it('offers only the components that Flux has built by then', () => {
    const component = (id, rest = '') => `  - { id: ${id}, className: a.B${rest} }`;
    const top = (rest) =>
      ['includes: [file: i.yaml]', 'components:', component('a'), component('b', rest), component('c')].join('\n');
    const files = { 'i.yaml': `components:\n${component('d')}` };
    assert.deepEqual(labels({ files, top: top(', constructorArgs: [ref: $0]') }), ['a']);
    assert.deepEqual(labels({ files, top: top(), bolt: 'constructorArgs:\n  - reflist: [a, $0' }), ['a', 'b', 'c', 'd']);
  });

  it("offers a shell spout's streams and fields", () => {
    const spout =
      'className: org.apache.storm.flux.wrappers.spouts.FluxShellSpout\nconstructorArgs: [[x], [word, line]]\nconfigMethods: [{ name: setNamedStream, args: [odd, [why]] }]';
    assert.deepEqual(labels({ spout, grouping: 'streamId: $0' }), ['default', 'odd']);
    assert.deepEqual(labels({ spout, grouping: 'type: FIELDS\nargs: [word, "$0"]' }), ['line']);
    assert.deepEqual(labels({ spout, grouping: 'streamId: odd\nargs:\n  - $0' }), ['why']);
  });

  it('offers placeholders, without showing a secret', () => {
    const items = offered(
      filesOf({ bolt: 'parallelism: ${$0', settings: 'filter: p.properties', files: { 'p.properties': 'n=4\ndb.password=x' } }),
    );
    assert.deepEqual(
      items.map(({ label, detail }) => [label, detail]),
      [
        ['n', '4'],
        ['db.password', '••••••'],
      ],
    );
  });

  it('offers include paths as Flux would find them', () => {
    const files = { 'conf/a.yaml': 'config: {}', 'src/main/resources/b.yaml': 'config: {}', 'other.yaml': 'x: 1' };
    assert.deepEqual(labels({ files, top: 'includes:\n  - file: $0' }), ['conf/a.yaml', 'b.yaml']);
    assert.ok(labels({ files, top: 'includes:\n  - resource: true\n    file: $0' }).includes('/b.yaml'));
  });

  it('offers the properties files as a filter in the settings', () => {
    const files = { 'conf/prod.properties': 'n=1', 'a.yaml': 'config: {}' };
    assert.deepEqual(labels({ files, instead: ['.storm-flux.yaml', 'profiles:\n  prod:\n    filter: $0'] }), [
      'conf/prod.properties',
    ]);
  });

  it('works in spout-config.json and the settings', () => {
    assert.ok(labels({ instead: ['spout-config.json', '{ "spout.p$0'] }).includes('spout.pollTimeoutMs'));
    assert.ok(labels({ instead: ['spout-config.json', '{ "spout.firstPollOffsetStrategy": $0 }'] }).includes('LATEST'));
    assert.ok(labels({ instead: ['.storm-flux.yaml', 'profiles:\n  prod:\n    ma$0'] }).includes('machines'));
    assert.ok(labels({ instead: ['.storm-flux.yaml', 'rules:\n  $0'] }).includes('uneven-tasks'));
  });

  it('offers snippets for a new item and a new file, and nothing in a comment', () => {
    assert.ok(labels({ bolts: '- $0' }).includes('Shell bolt'));
    assert.ok(labels({ instead: ['new.flux', '$0'] }).includes('New topology: word count'));
    assert.deepEqual(labels({ bolt: '# para$0' }), []);
  });
});

describe('the templates', () => {
  for (const version of ['1.0.3', '1.2.4', '2.8.4']) {
    it(`pass our checks on Storm ${version}`, () => {
      for (const { title, text } of templates(StormVersion.parse(version))) {
        assert.deepEqual(
          summary(project({ 'new.flux': withDefaults(text), '.storm-flux.yaml': `stormVersion: ${version}` })),
          [],
          title,
        );
      }
    });
  }
});

describe('the effective topology', () => {
  const files = filesOf({
    top: 'includes: [file: conf.yaml]',
    config: 'topology.workers: ${n}\nacme.dsn: ${dsn}\nacme.token: abc',
    bolt: 'configMethods:\n  - { name: put, args: [ssl.key.password, hunter2] }\n  - name: withPassword\n    args: ["${p}"]',
    settings: 'filter: p.properties',
    files: {
      'conf.yaml': 'config:\n  topology.workers: 1\n  topology.debug: true',
      'p.properties': 'n=2\ndsn=jdbc:x?password=hunter2\np=hunter2',
    },
  });
  const text = () => resolvedText(project(files).analyses[0]);

  it('is YAML that says where each value is set', () => {
    assert.match(text(), /topology.workers: 2 +# p.properties:1, \$\{n\} at topology.yaml:4; overrides conf.yaml:2/);
    assert.equal(parse(text()).config['topology.debug'], true);
  });

  it('masks secrets', () => assert.doesNotMatch(text(), /hunter2|abc/));
});

describe('navigation', () => {
  let editor;
  const main = topologyText({
    top: 'includes:\n  - file: "shared.yaml"',
    bolt: 'parallelism: ${n}\nconstructorArgs: [ref: pool]',
    config: 'topology.debug: false',
  });
  const files = {
    'a.yaml': main,
    'b.yaml': main,
    'shared.yaml': "config:\n  topology.debug: true\ncomponents:\n  - id: 'pool'\n    className: com.acme.Pool\n",
    'dev.properties': 'n=1\nm=1\n',
    'prod.properties': 'm=2\nn : 2\n',
    'log.properties': 'n=3\n',
    '.storm-flux.yaml': 'profiles:\n  dev: { filter: dev.properties }\n  prod: { filter: prod.properties }\n',
  };
  beforeEach(async () => {
    editor = await startEditor(files);
    await editor.open('a.yaml');
  });
  afterEach(() => editor.stop());

  const places = (locations) => locations.map(({ uri, range }) => `${uri.split('/').at(-1)}:${range.start.line + 1}`).sort();
  const ask = (method, name, needle, shift = 0, more = {}) =>
    editor.request(`textDocument/${method}`, { ...editor.at(name, needle, shift), ...more });
  const changed = () =>
    Object.fromEntries(
      Object.keys(files).flatMap((name) => (editor.textOf(name) === files[name] ? [] : [[name, editor.textOf(name)]])),
    );

  it('goes to a component, a property, an include and the value that wins', async () => {
    assert.deepEqual(places(await ask('definition', 'a.yaml', 'pool')), ['shared.yaml:4']);
    assert.deepEqual(places(await ask('definition', 'a.yaml', '${n}')), ['dev.properties:1']);
    assert.deepEqual(places(await ask('definition', 'a.yaml', 'shared.yaml')), ['shared.yaml:1']);
    assert.deepEqual(places(await ask('definition', 'shared.yaml', 'topology.debug')), ['a.yaml:4', 'b.yaml:4']);
    assert.deepEqual(
      (await ask('documentLink', 'a.yaml', 'name')).map(({ target }) => target),
      [editor.uriOf('shared.yaml')],
    );
  });

  it('finds references in every topology that shares the definition, and no other', async () => {
    const context = { includeDeclaration: false };
    assert.deepEqual(places(await ask('references', 'a.yaml', 'pool', 0, { context })), ['a.yaml:14', 'b.yaml:14']);
    assert.deepEqual(places(await ask('references', 'a.yaml', 'enrich', 0, { context })), ['a.yaml:17']);
    assert.equal((await ask('documentHighlight', 'a.yaml', 'enrich')).length, 2);
  });

  it('renames an id across includes, quoting where it must', async () => {
    await editor.apply(await ask('rename', 'a.yaml', 'pool', 0, { newName: 'no' }));
    const renamed = main.replace('pool', '"no"');
    assert.deepEqual(changed(), {
      'a.yaml': renamed,
      'b.yaml': renamed,
      'shared.yaml': files['shared.yaml'].replace('pool', 'no'),
    });
  });

  it("renames a placeholder in every profile's properties, from either side", async () => {
    await editor.apply(await ask('rename', 'prod.properties', 'n :', 0, { newName: 'count' }));
    const renamed = main.replace('${n}', '${count}');
    assert.deepEqual(changed(), {
      'a.yaml': renamed,
      'b.yaml': renamed,
      'dev.properties': 'count=1\nm=1\n',
      'prod.properties': 'm=2\ncount : 2\n',
    });
    assert.equal(await ask('prepareRename', 'log.properties', 'n'), null);
  });

  it('refuses a name that is taken', async () => {
    await assert.rejects(ask('rename', 'a.yaml', 'enrich', 0, { newName: 'source' }), /already used, at a.yaml:8/);
    await assert.rejects(ask('rename', 'a.yaml', '${n}', 2, { newName: 'm' }), /already used/);
  });

  it('outlines the file and searches the workspace', async () => {
    const outline = await ask('documentSymbol', 'a.yaml', 'name');
    assert.deepEqual(
      outline.slice(3).map(({ children }) => children[0].name),
      ['source', 'enrich', 'source → enrich'],
    );
    assert.deepEqual(places((await editor.request('workspace/symbol', { query: 'POO' })).map(({ location }) => location)), [
      'shared.yaml:4',
    ]);
  });

  it("shows a placeholder's value", async () => {
    const range = { start: { line: 0, character: 0 }, end: { line: 99, character: 0 } };
    assert.deepEqual(
      (await ask('inlayHint', 'a.yaml', 'name', 0, { range })).map(({ label }) => label),
      ['= 1'],
    );
  });

  it('extracts a value to the properties of every profile', async () => {
    const [action] = await editor.actions('a.yaml', '500', ['refactor']);
    await editor.apply(action.edit);
    const line = 'topology.max.spout.pending=500\n';
    assert.deepEqual(changed(), {
      'a.yaml': main.replace('500', '${topology.max.spout.pending}'),
      'dev.properties': files['dev.properties'] + line,
      'prod.properties': files['prod.properties'] + line,
    });
  });

  it('completes over the protocol', async () => {
    await editor.open('a.yaml', main.replace('type: SHUFFLE', 'type: GL'));
    const { textEdit } = (await ask('completion', 'a.yaml', 'GL', 2)).find(({ label }) => label === 'GLOBAL');
    assert.deepEqual([textEdit.newText, textEdit.range.end.character - textEdit.range.start.character], ['GLOBAL', 2]);
  });
});
