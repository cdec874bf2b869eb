import assert from 'node:assert/strict';
import { hoverAt } from '../../server/src/features/hover/hover';
import { offeredFixes } from '../../server/src/lint/offer';
import { filesOf, topologyText } from '../support/examples';
import { atCursor, fixed, project, summary } from '../support/project';

const example = (parts) => project(filesOf(parts));
const messages = (parts) =>
  example(parts)
    .findings.filter(({ severity }) => severity !== 'hint')
    .map(({ message }) => message);
const titles = (parts) =>
  example(parts)
    .findings.flatMap(offeredFixes)
    .map(({ title }) => title);

describe('tuning findings', () => {
  it('show their numbers', () => {
    const parts = { config: 'topology.workers: 4', spout: 'parallelism: 4', bolt: 'parallelism: 6' };
    assert.deepEqual(messages(parts), ['Bolt "enrich" has 6 executors on 4 workers: two run 2, two run 1.']);
  });

  it('leave the workers alone under the resource-aware scheduler', () => {
    const parts = {
      config: 'topology.workers: 5',
      spout: 'parallelism: 4',
      bolt: 'parallelism: 6',
      settings: 'scheduler: resource-aware\nmachines: 2',
    };
    assert.deepEqual(summary(example(parts)), ['topology.yaml:4 info ignored-resource-setting']);
  });

  it('see the caps in the config', () => {
    for (const key of ['topology.tasks', 'topology.max.task.parallelism']) {
      assert.deepEqual(messages({ config: `${key}: 2`, spout: 'parallelism: 2', bolt: 'parallelism: 8' }), [
        `Bolt "enrich" runs 2 executors, not 8, because ${key} is 2.`,
      ]);
    }
  });

  it('doubt a cap that leaves under 0.1 ms for a tuple', () => {
    assert.deepEqual(summary(example({ config: 'topology.max.spout.pending: 400000' })), [
      'topology.yaml:3 info pending-outlasts-timeout',
    ]);
    assert.deepEqual(summary(example({ config: 'topology.max.spout.pending: 200000' })), []);
  });

  it("never flag the user's own keys", () => {
    const keys = [
      'topology.parallelism',
      'topology.spouts.parallelism',
      'topology.owner',
      'topology.env',
      'workers',
      'fetcher.threads.number',
    ];
    assert.deepEqual(messages({ config: keys.map((key) => `${key}: 4`).join('\n') }), []);
  });

  it('only warn of a fault that rests on a default of the cluster', () => {
    const bolt = 'onHeapMemoryLoad: 2048';
    assert.deepEqual(summary(example({ bolt })), ['topology.yaml:10 warning memory-exceeds-heap']);
    assert.deepEqual(summary(example({ bolt, settings: 'clusterConfig:\n  topology.worker.max.heap.size.mb: 4096' })), []);
  });

  it('see a window that passes the check and still starves', () => {
    const top =
      'components:\n  - { id: n, className: "org.apache.storm.topology.base.BaseWindowedBolt$Count", constructorArgs: [200] }';
    const bolt = 'parallelism: 4\nconfigMethods:\n  - { name: withTumblingWindow, args: [ref: n] }';
    assert.match(messages({ top, bolt }).join(), /hold 800 tuples before they ack any, but the spouts stop at 500/);
  });

  const spouts = {
    'old storm-kafka': 'className: org.apache.storm.kafka.SpoutConfig, constructorArgs: [zk, orders, /root, id]',
    Metron: 'className: org.apache.metron.storm.kafka.flux.SimpleStormKafkaBuilder, constructorArgs: [{}, orders, zk]',
    'the builder factory':
      'className: org.apache.storm.kafka.spout.KafkaSpoutConfig, factory: builder, factoryArgs: [b, [orders]]',
  };
  for (const [client, keys] of Object.entries(spouts)) {
    it(`find the topic of ${client}`, () => {
      const parts = {
        top: `components:\n  - { id: c, ${keys} }`,
        spout: 'constructorArgs: [ref: c]\nparallelism: 3',
        settings: 'partitions: { orders: 1 }\nrules: { unbound-call: "off" }',
      };
      assert.deepEqual(messages(parts), ['Spout "source" has 3 tasks for 1 partition: 2 of them sit idle.']);
    });
  }

  it('apply to Metron sensor configs', () => {
    const sensor = {
      parserClassName: 'a.B',
      parserParallelism: 4,
      stormConfig: { 'topology.ackers.executors': 1 },
      spoutConfig: { 'spout.firstPollOffsetStrategy': 'latest' },
    };
    const before = project({ 'bro.json': JSON.stringify(sensor, undefined, 2) });
    assert.deepEqual(
      summary(before).map((line) => line.split(' ')[2]),
      ['capped-executors', 'no-pending-cap', 'misspelt-config-key', 'invalid-value'],
    );
    assert.deepEqual(JSON.parse(fixed(before, /^Run 4/).files['bro.json']), { ...sensor, parserNumTasks: 4 });
  });
});

describe('quick-fixes', () => {
  const misaligned = { config: 'topology.workers: 5', spout: 'parallelism: 12', bolt: 'parallelism: 24' };

  it('offer the nearest worker counts that fit components and machines', () => {
    assert.deepEqual(titles(misaligned).slice(0, 2), ['Set topology.workers to 6', 'Set topology.workers to 4']);
    assert.deepEqual(titles({ ...misaligned, settings: 'machines: 3' }).slice(0, 2), [
      'Set topology.workers to 6',
      'Set topology.workers to 3',
    ]);
  });

  it('align the whole topology with the fewest changes', () => {
    const parts = { config: 'topology.workers: 5', spout: 'parallelism: 8', bolt: 'parallelism: 7', settings: 'machines: 2' };
    assert.ok(titles(parts).includes('Align the whole topology: workers 5 → 4 and enrich 7 → 8'));
    assert.deepEqual(summary(fixed(example(parts), /^Align/)), []);
  });

  it('change a value in the properties file, and no other byte', () => {
    const before = example({
      ...misaligned,
      config: 'topology.workers: ${w} # five',
      settings: 'filter: p.properties',
      files: { 'p.properties': '# é\r\nw : 5\r\nx=5' },
    });
    assert.deepEqual(fixed(before, /workers to 6 \(in p.properties\)/).files, {
      ...before.files,
      'p.properties': '# é\r\nw : 6\r\nx=5',
    });
  });

  it('change a value in the include', () => {
    const before = example({
      ...misaligned,
      config: undefined,
      top: 'includes: [file: c.yaml]',
      files: { 'c.yaml': 'config: { topology.workers: 5 }' },
    });
    assert.deepEqual(fixed(before, /workers to 6/).files, { ...before.files, 'c.yaml': 'config: { topology.workers: 6 }' });
  });

  it('never put a literal in place of a placeholder', () => {
    const parts = {
      ...misaligned,
      config: 'topology.workers: ${a}${a}',
      settings: 'filter: p.properties',
      files: { 'p.properties': 'a=1' },
    };
    assert.deepEqual(
      titles(parts).filter((title) => /workers/.test(title)),
      [],
    );
  });

  it('pair a properties file, under the active profile', () => {
    const before = example({
      bolt: 'parallelism: ${n}',
      settings: 'profiles:\n  prod:',
      files: { 'conf/prod.properties': 'n=2', 'log.properties': 'x=1' },
    });
    const after = fixed(before, /^Use prod.properties, which defines 1 of 1 placeholder$/);
    assert.equal(
      after.files['.storm-flux.yaml'],
      'profiles:\n  prod:\n    topologies:\n      topology.yaml:\n        filter: conf/prod.properties\n',
    );
    assert.equal(after.analyses[0].flux.vertices[1].executors, 2);
  });

  it('give each placeholder a line of its own', () => {
    const parts = {
      bolt: 'constructorArgs: [${a}, "${b}"] # ${c}',
      settings: 'filter: p.properties\nstormVersion: 2.8.4',
      files: { 'p.properties': 'a=1\nb=2' },
    };
    assert.deepEqual(summary(fixed(example(parts), /line of its own/)), []);
  });

  const twoBolts = (first, second) => ({
    'topology.yaml': `name: t
config: { topology.max.spout.pending: 9 }
spouts: [{ id: s, className: a.S }]
bolts:
  - &first
    id: a
    className: a.B
    ${first}
  - { <<: *first, id: b, ${second} }
streams: [{ from: s, to: a, grouping: { type: SHUFFLE } }, { from: s, to: b, grouping: { type: SHUFFLE } }]
`,
  });

  it('are not safe when another bolt merges the value in', () => {
    const { findings } = project(twoBolts('parallelism: 8\n    numTasks: 2', 'numTasks: 8'));
    assert.deepEqual(
      findings.flatMap(offeredFixes).map(({ safe }) => safe),
      [false, false],
    );
  });

  it('give a bolt its own task count where it merges one in', () => {
    const before = project(twoBolts('parallelism: 4\n    numTasks: 8', 'parallelism: 3'));
    const { vertices } = fixed(before, /^Set numTasks to 9$/).analyses[0].flux;
    assert.deepEqual(
      vertices.slice(1).map(({ tasks }) => tasks),
      [8, 9],
    );
  });

  it('do not bring a bad value into effect in a file that works', () => {
    assert.deepEqual(titles({ config: 'topology.workers: two\ntopology.workers: 1' }), ['Remove the first topology.workers']);
    assert.equal(titles({ config: 'topology.workers: 2\ntopology.workers: 1' }).length, 2);
  });

  it('keep JSON valid whichever entry goes', () => {
    const cases = {
      '{ "a": 1, "spout.pollTimeoutMs": 200 }': { a: 1 },
      '{\n "spout.pollTimeoutMs": 200,\n "a": 1\n}': { a: 1 },
      '{"spout.pollTimeoutMs":"200"}': {},
    };
    for (const [text, rest] of Object.entries(cases)) {
      assert.deepEqual(JSON.parse(fixed(project({ 'spout-config.json': text }), /^Remove/).files['spout-config.json']), rest);
    }
  });
});

describe('turning a rule off', () => {
  const config = 'topology.worker: 2';
  it('works for the line, the file and the project', () => {
    assert.equal(messages({ config }).length, 1);
    assert.equal(messages({ config: `${config} # storm-flux-disable-line uneven-tasks` }).length, 1);
    assert.deepEqual(messages({ config: `${config} # storm-flux-disable-line misspelt-config-key -- our own` }), []);
    assert.deepEqual(messages({ config: `# storm-flux-disable-next-line\n# why\n${config}` }), []);
    assert.deepEqual(messages({ config, bolt: '# storm-flux-disable uneven-tasks, misspelt-config-key' }), []);
    assert.deepEqual(messages({ config, settings: 'rules:\n  misspelt-config-key: off' }), []);
  });

  it('can change its severity instead', () => {
    assert.deepEqual(summary(example({ config, settings: 'rules:\n  misspelt-config-key: error' })), [
      'topology.yaml:4 error misspelt-config-key',
    ]);
  });
});

describe('hovers', () => {
  const hover = (parts) => {
    const { path, offset, analyses } = atCursor(filesOf(parts));
    return hoverAt(path, offset, analyses)?.markdown;
  };

  it('deal executors to workers as the scheduler does, ackers first', () => {
    const text = hover({ config: 'topology.workers: 3\ntopology.acker.executors: 1', bolt: 'para$0llelism: 4\nnumTasks: 6' });
    assert.match(text, /\*\*6 tasks\*\* on \*\*4 executors\*\*/);
    assert.match(text.replaceAll('&emsp;', ''), /\| 1 \| 1 \| 1 \| 2 \|\n\| 2 \| 2 \| 3 \| 2 \|\n\| 3 \| 1 \| 2 \| 2 \|/);
    assert.match(text, /rebalance can raise it to 6 executors/);
  });

  it('show the tuples in flight and the time to drain them', () => {
    const text = hover({
      config: 'topology.max.spout.pending: 5$000',
      spout: 'parallelism: 2',
      settings: 'latencies: { enrich: 20 }',
    });
    assert.match(text, /500 × 2 spout tasks = \*\*1,000 tuples in flight/);
    assert.match(text, /clears them in 20 s/);
  });

  it('say where a value came from, and mask secrets', () => {
    const parts = { settings: 'filter: p.properties', files: { 'p.properties': 'n=4\ndb.password=hunter2' } };
    assert.match(hover({ ...parts, bolt: 'parallelism$0: ${n}' }), /`\$\{n\}` is `4`, from p\\.properties\\:1/);
    assert.match(hover({ ...parts, bolt: 'constructorArgs: ["${db.$0password}"]' }), /is `••••••`/);
  });

  it("give the schema's and the catalogue's words elsewhere", () => {
    assert.match(hover({ grouping: 'type: SHUFFLE\nstream$0Id: x' }), /output streams[^]*Default: `default`/);
    assert.match(hover({ config: 'topology.deb$0ug: true' }), /true or false; default false/);
  });

  it('keep an id as text', () => {
    const { path, offset, analyses } = atCursor({
      't.yaml': topologyText({ bolt: 'parallelism$0: 2' }).replaceAll('enrich', '`[x](command:y)'),
    });
    assert.match(hoverAt(path, offset, analyses).markdown, /^\*\*Bolt\*\* `` `\[x\]\(command:y\) `` runs/);
  });
});
