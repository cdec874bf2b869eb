import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { escapeProperty, parseProperties } from '../../server/src/syntax/properties';
import { SourceFile } from '../../server/src/syntax/source';
import { filesOf, topologyText } from '../support/examples';
import { project, summary } from '../support/project';

const check = (example) => summary(project(filesOf(example)));
const configValue = (example, key = 'acme.x') => project(filesOf(example)).analyses[0].flux.mergedConfig.winners.get(key).value;
const withProperties = (properties, version, parts) => ({
  ...parts,
  settings: `filter: p.properties${version ? `\nstormVersion: ${version}` : ''}`,
  files: { 'p.properties': properties },
});

describe('YAML as SnakeYAML reads it', () => {
  const values = {
    Off: false,
    yes: true,
    y: 'y',
    '010': 8,
    '08': '08',
    '0o10': '0o10',
    '0x10': 16,
    '1_000': 1000,
    '1:30': 90,
    '1e3': 1000,
    '"4"': '4',
    '~': null,
  };
  for (const [text, value] of Object.entries(values)) {
    it(`reads ${text} as ${JSON.stringify(value)}`, () => assert.equal(configValue({ config: `acme.x: ${text}` }).value, value));
  }

  it('accepts what YAML 1.2 refuses: shallow continuation lines and touching comments', () => {
    const text = topologyText({ config: 'acme.x: ["a", # one\n@"b"\n@]\nacme.y: "a\n@b"# c' }).replaceAll('  @', '');
    assert.deepEqual(summary(project({ 'topology.yaml': text })), []);
  });

  it("reports the old parser's limits only on the versions that have it", () => {
    const config = 'acme.x: [host:9092] # 🚀';
    assert.equal(check({ config, settings: 'stormVersion: 2.1.0' }).length, 2);
    assert.deepEqual([...check({ config, settings: 'stormVersion: 2.8.4' }), ...check({ config })], []);
  });

  it('fails on a replaced value only where the old parser does', () => {
    const settings = 'stormVersion: 1.2.4';
    assert.deepEqual(check({ settings, bolt: 'parallelism: many\nparallelism: 1' }), ['topology.yaml:11 error duplicate-key']);
    assert.deepEqual(check({ settings, grouping: 'type: FIELDS\nargs:\nargs: [id]' }), [
      'topology.yaml:16 warning duplicate-key',
    ]);
  });

  it('accepts empty streams beside a topologySource', () => {
    assert.deepEqual(summary(project({ 't.yaml': 'name: t\ntopologySource: { className: a.B }\nstreams:\n' })), []);
  });

  it('follows anchors and merges', () => {
    const example = { spout: '<<: &size\n  parallelism: 4\n  numTasks: 2', bolt: '<<: *size\nnumTasks: 4' };
    assert.deepEqual(
      project(filesOf(example)).analyses[0].flux.vertices.map(({ executors }) => executors),
      [2, 4],
    );
  });
});

describe('a syntax error', () => {
  const mistakes = [
    'constructorArgs: ["a',
    'constructorArgs: [a, b',
    'parallelism 2',
    ' parallelism: 2',
    'para',
    'x: y: z',
    'factory: "a\\qb"',
    '\tparallelism: 2',
  ];
  for (const bolt of mistakes) {
    it(`${JSON.stringify(bolt)} gives one finding, and hides no other`, () => {
      const streams = '- from: "source"\n  to: "nowhere"\n  grouping: { type: SHUFFLE }';
      const rules = check({ bolt, streams, config: 'topology.worker: 2' }).map((line) => line.split(' ')[2]);
      assert.deepEqual(rules, [
        'misspelt-config-key',
        bolt.includes('\t') ? 'tab-character' : 'syntax-error',
        'unknown-endpoint',
      ]);
    });
  }

  it('names a non-breaking space, a code fence and a conflict marker', () => {
    const first = (text) => project({ 't.yaml': text }).findings[0].message;
    assert.match(first(topologyText().replace(': ', ':\u00a0')), /non-breaking space/);
    assert.match(first(`\`\`\`yaml\n${topologyText()}\`\`\``), /code fence/);
    assert.match(first(topologyText({ top: '=======' })), /merge conflict/);
  });

  it('names the same in JSON, and a stray backslash or tab', () => {
    const first = (text) => project({ 'spout-config.json': text }).findings[0].message;
    assert.match(first('```json\n{}\n```'), /code fence/);
    assert.match(first('{"client.id":\u00a0"a"}'), /non-breaking space/);
    assert.match(first('{"ssl.keystore.location": "C:\\keys"}'), /Write a backslash as/);
    assert.match(first('{"client.id": "a\tb"}'), /Write a tab as/);
  });

  it('is reported for each broken item', () => {
    assert.deepEqual(check({ spout: 'a: [', bolt: 'b: "' }), [
      'topology.yaml:7 error syntax-error',
      'topology.yaml:11 error syntax-error',
    ]);
  });

  it('leaves the keys of a broken config unknown', () => {
    assert.deepEqual(check({ config: 'topology.max.spout.pending: [500' }), ['topology.yaml:3 error syntax-error']);
  });

  it('in JSON is one finding beside the others', () => {
    const text = '{\n  "spout.pollTimeoutMS": 1\n  "a": 2\n}';
    assert.deepEqual(summary(project({ 'spout-config.json': text })), [
      'spout-config.json:2 warning misspelt-spout-key',
      'spout-config.json:3 error syntax-error',
    ]);
  });
});

describe('substitution', () => {
  it('happens before parsing, so a value can be a list', () => {
    assert.equal(configValue(withProperties('l=[a, \\\n  b]', undefined, { config: 'acme.x: ${l}' })).items.length, 2);
  });

  it('picks list items from 2.2 on', () => {
    const parts = { config: 'acme.x: ${l[1]}' };
    assert.equal(configValue(withProperties('l=["a", "b"]', '2.2.0', parts)).text, 'b');
    assert.deepEqual(check(withProperties('l=["a", "b"]', '2.1.0', parts)), ['topology.yaml:4 warning missing-property']);
    assert.deepEqual(check(withProperties('l=["a"]', '2.2.0', parts)), ['topology.yaml:4 error missing-property']);
  });

  it('makes one error of a missing property that breaks something', () => {
    for (const bolt of ['parallelism: ${n}', 'constructorArgs: [${n}]', 'className: "${n}"']) {
      assert.match(check(withProperties('', '1.2.4', { bolt })).join(), /^topology.yaml:\d+ error missing-property$/);
    }
  });

  it('names the property that breaks a line', () => {
    const [finding] = project(filesOf(withProperties('a="x"', '2.8.4', { config: 'acme.x: "${a}"' }))).findings;
    assert.match(finding.message, /filled in from p.properties:1. A properties file keeps the quotes/);
  });

  it('names the versions when none is known', () => {
    const [finding] = project(filesOf(withProperties('a=1\nb=2', undefined, { config: 'acme.x: "${a}-${b}"' }))).findings;
    assert.match(finding.message, /^On Storm 2\.2 and later/);
  });

  it('reads the environment only when asked to', () => {
    process.env.STORM_FLUX_TEST_WORKERS = '2';
    const config = 'acme.x: ${ENV-STORM_FLUX_TEST_WORKERS}';
    assert.equal(configValue({ config }).kind, 'unknown');
    assert.equal(configValue({ config, settings: 'envFilter: true' }).value, 2);
  });

  it('takes build templates for unknown values', () => {
    const config =
      'topology.workers: {{ getv "/workers" }}\ntopology.acker.executors: @ackers@\n{% if debug %}\ntopology.debug: true\n{% endif %}';
    assert.deepEqual(check({ config, bolt: 'parallelism: {{ n }}' }), []);
    assert.deepEqual(check(withProperties('n={{ n }}', '2.8.4', { bolt: 'parallelism: ${n}' })), []);
  });

  it('keeps a secret out of messages', () => {
    const [finding] = project(
      filesOf(withProperties('db.password=hunter2', '2.8.4', { bolt: 'parallelism: ${db.password}' })),
    ).findings;
    assert.equal(finding.severity, 'error');
    assert.doesNotMatch(finding.message, /hunter2/);
  });
});

describe('properties files', () => {
  const read = (text) =>
    Object.fromEntries([...parseProperties(new SourceFile('p', text)).byName].map(([name, { value }]) => [name, value]));

  it('are read as java.util.Properties reads them', () => {
    const text = '# a=0\\\n! b\n a = 1 \nb:2\r\nc 3\nd\ne\\ f=\\u00e9\\t\ng=x\\\n   y\\\\\nh="q" # r\nb==4';
    assert.deepEqual(read(text), { a: '1 ', b: '=4', c: '3', d: '', 'e f': 'é\t', g: 'xy\\', h: '"q" # r' });
  });

  it('give back any key and value that we write', () => {
    const text = fc.string({ unit: 'binary', minLength: 1 }).filter((key) => key !== '__proto__');
    const holds = (key, value) =>
      assert.deepEqual(read(`${escapeProperty(key, 'key')}=${escapeProperty(value, 'value')}`), { [key]: value });
    fc.assert(fc.property(text, text, holds), { seed: 1 });
  });
});

describe('includes', () => {
  const includes = (...items) => `includes:\n${items.map((item) => `  - { ${item} }`).join('\n')}`;
  const workers = (count) => `config:\n  topology.workers: ${count}\n`;
  const workersOf = (files) => project(files).analyses[0].flux.config.number('topology.workers').value;

  it('are found beside the file, above it and in Maven resources', () => {
    const main = (item) => topologyText({ top: includes(item) });
    assert.equal(workersOf({ 'conf/t.yaml': main('file: a.yaml'), 'conf/a.yaml': workers(2) }), 2);
    assert.equal(workersOf({ 'conf/t.yaml': main('file: conf/a.yaml'), 'conf/a.yaml': workers(3) }), 3);
    assert.equal(
      workersOf({ 'app/t.yaml': main('file: /a.yaml, resource: true'), 'core/src/main/resources/a.yaml': workers(4) }),
      4,
    );
  });

  it('are looked for only in a configured working directory', () => {
    const files = { 't.yaml': topologyText({ top: includes('file: a.yaml') }), 'a.yaml': workers(2), 'run/a.yaml': workers(5) };
    assert.equal(workersOf({ ...files, '.storm-flux.yaml': 'workingDirectory: run' }), 5);
  });

  it('that cannot be found silence only what they could change', () => {
    const parts = { config: 'topology.workers: "2"', streams: '- { from: source, to: elsewhere, grouping: { type: SHUFFLE } }' };
    assert.deepEqual(check({ ...parts, top: includes('file: gone.yaml') }), ['topology.yaml:4 error invalid-config-value']);
    assert.deepEqual(check({ ...parts, top: includes('file: gone.yaml, override: true') }), []);
  });

  it('warn of a loss to an earlier include, but not of defaults then overrides', () => {
    const files = { 'a.yaml': workers(1), 'b.yaml': workers(2) };
    assert.deepEqual(check({ files, top: includes('file: a.yaml', 'file: b.yaml') }), ['b.yaml:2 warning overridden-value']);
    assert.deepEqual(check({ files, top: includes('file: a.yaml', 'file: b.yaml, override: true') }), []);
  });

  it('are checked as part of each topology that includes them', () => {
    const main = (parallelism) =>
      topologyText({
        top: includes('file: conf.yaml'),
        spout: `parallelism: ${parallelism}`,
        bolt: `parallelism: ${parallelism}`,
      });
    const { findings } = project({ 'conf.yaml': workers(4), 'a.yaml': main(4), 'b.yaml': main(6), 'c.yaml': main(10) });
    assert.deepEqual(
      findings.map(({ message }) => /\(\d+\)/.exec(message)[0]),
      ['(6)', '(10)'],
    );
  });

  it("are invisible to the main file's components, but not to its bolts", () => {
    const files = { 'a.yaml': 'components:\n  - { id: pool, className: com.acme.Pool }\n' };
    const client = '\ncomponents:\n  - { id: client, className: com.acme.Client, constructorArgs: [ref: pool] }';
    assert.deepEqual(check({ files, top: includes('file: a.yaml'), bolt: 'constructorArgs: [ref: pool]' }), []);
    assert.deepEqual(check({ files, top: includes('file: a.yaml') + client, bolt: 'constructorArgs: [ref: client]' }), [
      'topology.yaml:7 error unknown-ref',
    ]);
  });
});

describe('which files are ours', () => {
  const others = {
    'kustomization.flux': 'apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata:\n  name: apps\n',
    'query.flux': 'import "array"\nfrom(bucket: "b")\n  |> range(start: -1h)\n',
    'storm.yaml': 'nimbus.seeds: ["a"]\ntopology.workers: 2\n',
    'connector.yaml': 'streams:\n  - name: users\n    from: 2020\n',
    'openapi.yaml': 'openapi: 3.0.0\ncomponents:\n  schemas:\n    id: { className: a.b.C }\n',
    'eco.yaml': `type: "heron"\n${topologyText()}`,
    'hardware.yaml': 'bolts:\n  - id: m8\n    length: 40\n',
    'package.json': '{ "name": 1, }',
  };
  for (const [name, text] of Object.entries(others))
    it(`not ${name}`, () => assert.deepEqual(project({ [name]: text }).analyses, []));

  it('spout configs by name or by setting', () => {
    for (const name of ['spout-config.json', 'spout-bro-config.json', 'spout-bro.config', 'kafka/bro.json']) {
      const files = { [name]: '{ "spout.pollTimeoutMs": "soon" }', '.storm-flux.yaml': 'spoutConfigs: ["kafka/*.json"]' };
      assert.deepEqual(summary(project(files)), [`${name}:1 error invalid-value`]);
    }
  });

  it('a part of a topology is not faulted for what it lacks', () => {
    assert.deepEqual(
      summary(
        project({
          'part.yaml': 'bolts:\n  - id: a\n    parallelism: 2\nstreams:\n  - { from: x, to: y, grouping: { type: ALL } }\n',
        }),
      ),
      [],
    );
  });
});

describe('the Storm version', () => {
  const versionIn = (files) => project({ 'app/t.yaml': topologyText(), ...files }).analyses[0].context.facts.stormVersion?.text;
  const dependency =
    '<project><dependencies><dependency><groupId>org.apache.storm</groupId><artifactId>flux-core</artifactId><version>${storm}</version></dependency></dependencies></project>';

  it('comes from Gradle', () => {
    assert.equal(
      versionIn({
        'app/build.gradle': 'implementation "org.apache.storm:storm-client:$stormVersion"',
        'gradle.properties': 'stormVersion=2.4.0',
      }),
      '2.4.0',
    );
    assert.equal(
      versionIn({ 'build.gradle': "compile group: 'org.apache.storm', name: 'storm-core', version: '1.1.0'" }),
      '1.1.0',
    );
    assert.equal(
      versionIn({
        'gradle/libs.versions.toml': 'storm = "2.6.2"\nflux = { module = "org.apache.storm:flux-core", version.ref = "storm" }',
      }),
      '2.6.2',
    );
  });

  it('in the settings wins, and keeps its trailing zero', () => {
    assert.equal(
      versionIn({ 'app/pom.xml': dependency.replace('${storm}', '1.2.3'), '.storm-flux.yaml': 'stormVersion: 2.10' }),
      '2.10',
    );
  });
});

describe('limits', () => {
  it('refuse deep nesting in words', () => {
    assert.match(project(filesOf({ config: `a: ${'['.repeat(5000)}` })).findings[0].message, /nested more than 100/);
    assert.match(project({ 'spout-config.json': '['.repeat(50_000) }).findings[0].message, /nested more than 100/);
  });

  it('refuse merges that multiply', () => {
    const levels = Array.from({ length: 500 }, (_, level) => `a${level + 1}: &a${level + 1} { <<: *a${level}, k${level}: 1 }`);
    assert.match(
      project(filesOf({ config: ['a0: &a0 {}', ...levels].join('\n') })).findings[0].message,
      /merges more than 100,000 keys/,
    );
  });

  it('do not expand aliases', () => {
    const levels = Array.from({ length: 30 }, (_, level) => `a${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);
    assert.deepEqual(check({ config: ['a0: &a0 [x]', ...levels].join('\n'), settings: 'stormVersion: 1.2.4' }), []);
  });
});
