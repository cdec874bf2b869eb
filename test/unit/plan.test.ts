import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { fluxOf, mapParts, type Shape } from '../rig-benchmark/shape';
import { rebalanceCommand } from '../../server/src/tuning/plan/rollout';
import { startEditor } from '../support/editor';
import { filesOf } from '../support/examples';
import { folderWith, liveExample, stormFlux } from '../support/folder';
import { assertNear } from '../support/measurements';
import { planned } from '../support/plans';
import { summary } from '../support/project';

/** Each bolt's `latencyMs` is declared in the settings. */
function filesFor(shape: Shape, settings = {}) {
  const latencies = Object.fromEntries(Object.entries(shape.bolts).map(([id, bolt]) => [id, bolt.latencyMs]));
  return { 'topology.yaml': fluxOf('orders', shape), '.storm-flux.yaml': stringify({ latencies, ...settings }) };
}

function chain(latencies: (number | undefined)[], config = {}, parts = {}): Shape {
  const ids = latencies.map((_, index) => 'abcde'[index]);
  return {
    config,
    spouts: { source: { ...parts.source } },
    bolts: mapParts(Object.fromEntries(ids.map((id, index) => [id, { latencyMs: latencies[index] }])), (_, id) => parts[id]),
    streams: ids.map((id, index) => [ids[index - 1] ?? 'source', id]),
  };
}

const GUIDE = [0.5, 0.1, 0.5, 1, 0.2];
const WORKERS = 'topology.workers';
const PENDING = 'topology.max.spout.pending';

/** The recorded example, with its snapshot changed. */
function recorded(change = {}) {
  return {
    'orders.yaml': liveExample('orders.yaml'),
    '.storm-flux.yaml': 'cluster:\n  snapshot: now.json\n',
    'now.json': JSON.stringify({ ...JSON.parse(liveExample('orders.snapshot.json')), ...change }),
  };
}

describe('the planner', () => {
  describe('with a budget', () => {
    for (const workers of [1, 2, 4, 5])
      it(`finds the optimum of the guide's chain, with ${workers} workers in the file`, () => {
        const files = filesFor(chain(GUIDE, { [WORKERS]: workers }));
        const [twelve, more] = [planned(files, { executors: 12 }), planned(files, { executors: 23 })];
        assert.equal(twelve.throughput, 4000);
        assert.equal(more.throughput, 10_000);
        assert.deepEqual(more.sizes, { a: 5, b: 1, c: 5, d: 10, e: 2 });
        assert.deepEqual([...summary(twelve.after), ...summary(more.after)], []);
      });

    it('leaves out executors that add nothing', () => {
      const { sizes, notes } = planned(filesFor(chain(GUIDE)), { executors: 12 });
      assert.deepEqual(sizes, { a: 2, b: 1, c: 2, d: 4, e: 1 });
      assert.match(notes, /2 executors of the 12 allowed would not raise the throughput/);
    });

    it('refuses one below the number of bolts', () =>
      assert.throws(
        () => planned(filesFor(chain(GUIDE)), { executors: 4 }),
        /4 executors cannot run 5 bolts: they need at least 5/,
      ));

    it("shares out today's executors when nothing is asked", () =>
      assert.deepEqual(planned(filesFor(chain([1, 3], {}, { a: { executors: 3 } }))).sizes, { a: 1, b: 3 }));

    it('gives each busy executor a core', () => {
      const { throughput, plan } = planned(filesFor(chain(GUIDE), { machines: 1, cores: 12 }));
      assertNear(throughput, 12_000 / 2.3, 1e-6);
      assert.equal(plan.bottleneck, 'cores');
    });
  });

  describe('with a target', () => {
    it('stays below the capacity warning', () => {
      const { sizes, plan } = planned(filesFor(chain(GUIDE)), { target: 7500 });
      assert.deepEqual([sizes, plan.reached], [{ a: 5, b: 1, c: 5, d: 10, e: 2 }, true]);
    });

    it('says what a budget falls short of', () => {
      const { plan, notes } = planned(filesFor(chain(GUIDE)), { target: 7500, executors: 12 });
      assert.deepEqual([plan.after.throughput, plan.reached], [4000, false]);
      assert.match(
        notes,
        /7,500\/s is out of reach: to keep each bolt at most 75% busy takes 23 bolt executors, and the budget is 12/,
      );
    });

    it('keeps to the cores, unless that rule is off', () => {
      const plan = (settings) => planned(filesFor(chain(GUIDE), { machines: 2, cores: 4, ...settings }), { target: 7500 });
      assert.match(plan({}).notes, /out of reach.*8 cores/);
      assert.equal(plan({ rules: { 'oversubscribed-cores': 'off' } }).plan.reached, true);
    });

    it('keeps the machines in use', () => {
      const { plan, after } = planned(filesFor(chain(GUIDE, { [WORKERS]: 3 }), { machines: 3 }), { target: 7500 });
      assert.deepEqual([plan.after.workers, summary(after)], [3, []]);
    });

    it('uses the workers that it is given, even beside a pinned bolt that they do not divide', () => {
      const { sizes } = planned(filesFor(chain([1, 1], {}, { a: { executors: 3 } })), {
        target: 1500,
        workers: 4,
        pinned: ['a'],
      });
      assert.deepEqual(sizes, { a: 3, b: 4 });
    });

    it('leaves a pinned bolt alone, and names it as the limit', () => {
      const { sizes, notes } = planned(filesFor(chain([1, 1]), { pinned: ['a'] }), { target: 3000 });
      assert.deepEqual(sizes, { a: 1, b: 4 });
      assert.match(notes, /"a" limits the topology to 1,000\/s \(pinned\)/);
    });

    it('keeps a bolt with no latency at its size, and refuses when none has one', () => {
      const { sizes, notes } = planned(filesFor(chain([undefined, 1], {}, { a: { executors: 3 } })), { target: 3000 });
      assert.deepEqual(sizes, { a: 3, b: 4 });
      assert.match(notes, /latency of a is not known/);
      assert.throws(() => planned(filesOf(), { target: 10 }), /No bolt .* has a known latency/);
    });
  });

  describe('follows the graph', () => {
    const sized = (streams, request = {}, parts = {}) =>
      planned(filesFor({ ...chain([1, 1, 1], {}, parts), streams }), { target: 4000, utilisation: 1, ...request });
    const line = [
      ['source', 'a'],
      ['a', 'b'],
    ];

    it('through a diamond', () => assert.deepEqual(sized([...line, ['a', 'c'], ['b', 'c']]).sizes, { a: 4, b: 4, c: 8 }));

    it('through a join', () => {
      const stream = (from, to) => `- { from: ${from}, to: ${to}, grouping: { type: SHUFFLE } }`;
      const { sizes, notes } = planned(
        filesOf({
          bolts: '- { id: join, className: a.EnrichmentJoinBolt }\n- { id: write, className: a.B }',
          streams: [stream('source', 'join'), stream('enrich', 'join'), stream('join', 'write')].join('\n'),
          settings: 'latencies: { enrich: 1, join: 1, write: 1 }',
        }),
        { executors: 8 },
      );
      assert.deepEqual(sizes, { enrich: 2, join: 4, write: 2 });
      assert.match(notes, /join a tuple from each input into one: join/);
    });

    it('through a fan-out', () =>
      assert.deepEqual(
        sized([...line, ['b', 'c']], {
          fanOut: new Map([
            ['a', 3],
            ['b', 0.5],
          ]),
        }).sizes,
        { a: 4, b: 12, c: 6 },
      ));

    it('around a cycle, unless it never empties', () => {
      const cycle = [...line, ['b', 'a', 'SHUFFLE', 'again'], ['b', 'c']];
      assert.match(sized(cycle).notes, /next to nothing.*b → a/);
      assert.deepEqual(
        sized(cycle, {
          fanOut: new Map([
            ['b:again', 0.5],
            ['b', 0.5],
          ]),
        }).sizes,
        { a: 8, b: 8, c: 4 },
      );
      assert.throws(() => sized(cycle, { fanOut: new Map([['b:again', 1]]) }), /cycle through "a"/);
    });

    it("into every worker, where a shuffle keeps to its sender's", () => {
      const on = (stormVersion, spouts, config = {}) =>
        planned(filesFor(chain([0.1, 8], { [WORKERS]: 2, ...config }, { source: { executors: spouts } }), { stormVersion }), {
          target: 1500,
        });
      const layout = ({ sizes, plan }) => [sizes.a, sizes.b, plan.after.workers];
      assert.deepEqual(layout(on('1.2.4', 2)), [1, 16, 2]);
      assert.deepEqual(layout(on('2.8.3', 2)), [2, 16, 2]);
      assert.deepEqual(layout(on('2.8.3', 2, { 'topology.disable.loadaware.messaging': true })), [1, 16, 2]);
      assert.deepEqual(layout(on('2.8.3', 1)), [1, 16, 1]);
      assert.match(on('2.8.3', 1).notes, /tuples from source would stay in the sender's worker/);
    });

    it('to one task under GLOBAL', () => {
      const { sizes, throughput } = sized([...line, ['b', 'c', 'GLOBAL']], {}, { c: { executors: 4 } });
      assert.deepEqual([sizes.c, throughput], [1, 1000]);
    });

    it('to every task under ALL, and on from each', () => {
      const { sizes, throughput } = sized(
        [
          ['source', 'a'],
          ['a', 'b', 'ALL'],
          ['b', 'c'],
        ],
        {},
        { b: { executors: 3 } },
      );
      assert.deepEqual([sizes, throughput], [{ a: 4, b: 3, c: 12 }, 1000]);
    });
  });

  describe('writes', () => {
    const settings = 'latencies: { enrich: 2, store: 4 }';
    const store = { streams: '- from: enrich\n  to: store\n  grouping: { type: SHUFFLE }' };
    const written = (parts, request = {}) => planned(filesOf({ settings, ...parts }), { target: 1500, ...request }).after;
    const withProperties = (text) => ({ settings: `${settings}\nfilter: dev.properties`, files: { 'dev.properties': text } });

    it('into the properties file', () => {
      const { files } = written({ bolt: 'parallelism: ${n}\nnumTasks: ${n} # or ${n} times 2', ...withProperties('n=1\n') });
      assert.equal(files['dev.properties'], 'n=4\n');
    });

    it('a new property in place of one that another bolt shares', () => {
      const bolts = '- id: store\n  className: a.B\n  parallelism: ${n}';
      const { files } = written({ bolt: 'parallelism: ${n}', bolts, ...store, ...withProperties('n=4\n') });
      assert.equal(files['dev.properties'], 'n=4\nstore.parallelism=8\n');
      assert.match(files['topology.yaml'], /parallelism: \$\{n\}[^]*parallelism: \$\{store.parallelism\}/);
    });

    it('a number in place of an alias', () => {
      const { files } = written({
        bolt: 'parallelism: &n 1',
        bolts: '- id: store\n  className: a.B\n  parallelism: *n',
        ...store,
      });
      assert.match(files['topology.yaml'], /parallelism: &n 4[^]*parallelism: 8/);
    });

    it('into an include', () => {
      const files = { 'more.yaml': 'bolts:\n  - id: store\n    className: a.B\n' };
      const after = written({ top: 'includes:\n  - file: more.yaml', files, ...store });
      assert.match(after.files['more.yaml'], /parallelism: 8/);
    });

    it('beside an include that cannot be read', () => {
      const { sizes, notes, after } = planned(
        filesOf({ settings, top: 'includes:\n  - { resource: true, file: /in-a-jar.yaml }' }),
        { target: 1500 },
      );
      assert.deepEqual(sizes, { enrich: 4 });
      assert.match(notes, /Part of the topology cannot be read/);
      assert.match(after.files['topology.yaml'], /parallelism: 4/);
    });

    it('no numTasks before Flux 1.2, where topology.tasks is then the limit', () => {
      const old = { settings: `${settings}\nstormVersion: 1.1.0` };
      assert.doesNotMatch(written(old).files['topology.yaml'], /numTasks/);
      const { sizes, notes } = planned(filesOf({ ...old, config: 'topology.tasks: 3' }), { target: 1500 });
      assert.deepEqual(sizes, { enrich: 3 });
      assert.match(notes, /its tasks cannot be edited/);
    });

    it('a Metron sensor config, with its spout and ackers matched to the partitions', () => {
      const sensor =
        '{\n  "parserClassName": "a.B",\n  "sensorTopic": "bro",\n  "spoutParallelism": 4,\n  "spoutNumTasks": 4\n}\n';
      const { after } = planned(
        { 'bro.json': sensor, '.storm-flux.yaml': 'latencies: { parserBolt: 2 }\npartitions: { bro: 6 }' },
        { target: 3000 },
      );
      const { spoutNumTasks, parserParallelism, parserNumTasks, stormConfig } = JSON.parse(after.files['bro.json']);
      assert.deepEqual([spoutNumTasks, parserParallelism, parserNumTasks, stormConfig['topology.acker.executors']], [6, 8, 8, 6]);
      assert.deepEqual(summary(after), []);
    });
  });

  describe('sets a pending cap', () => {
    const capFor = (cap, latencies = [1]) => planned(filesFor(chain(latencies, { [PENDING]: cap })), { executors: 2 }).plan.after;

    it('that drains in half the timeout', () => assert.deepEqual([capFor(null).pending, capFor(1e6).pending], [30_000, 30_000]));
    it('that lets the throughput through', () => assert.deepEqual([capFor(2).pending, capFor(500).pending], [96, 500]));
    it('and a longer timeout when no cap is safe', () => assert.equal(capFor(10, [60_000]).timeoutSeconds, 60));
  });

  describe('from a recorded run', () => {
    const topics = [{ topic: 'orders', partitions: 2, takenAt: 1, spout: 'incoming', lag: 60_000, lagGrowthPerSecond: 200 }];

    it('uses the measured fan-outs, and offers a rebalance within the tasks', () => {
      const { sizes, rollout, after } = planned(recorded());
      assert.deepEqual(sizes, { validate: 2, enrich: 4, store: 4, review: 2 });
      assert.equal(rebalanceCommand(rollout.rebalance), 'storm rebalance orders -e enrich=4');
      assert.deepEqual(summary(after), []);
    });

    it("adds the lag's growth, and the rate that drains it", () => {
      assertNear(planned(recorded({ topics })).plan.goal.target, 597.5, 0.001);
      const { plan, rollout } = planned(recorded({ topics }), { drainMinutes: 2 });
      assertNear(plan.goal.target, 1097.5, 0.001);
      assert.match(rollout.redeploy[0], /tasks are fixed at submit.*store needs 8 tasks \(has 4\)/);
      assert.throws(() => planned(recorded(), { drainMinutes: 2 }), /lag is not known/);
    });
  });

  it('quotes ids for the shell', () =>
    assert.equal(rebalanceCommand(['t', '-e', "it's $(x)=2"]), `storm rebalance t -e 'it'\\''s $(x)=2'`));
});

describe('storm-flux plan', () => {
  const files = { 'chain.yaml': fluxOf('chain', chain(GUIDE)) };
  const latencies = GUIDE.flatMap((ms, index) => ['--latency', `${'abcde'[index]}=${ms}`]);

  it('prints JSON, and edits only with --write', () => {
    const folder = folderWith(files);
    const plan = (...flags) => stormFlux(folder, 'plan', 'chain.yaml', ...latencies, '--executors', '23', ...flags).stdout;
    const text = () => readFileSync(join(folder, 'chain.yaml'), 'utf8');
    const { throughput, parallelism, workers } = JSON.parse(plan('--format', 'json'));
    assert.deepEqual([throughput, parallelism, workers], [10_000, { a: 5, b: 1, c: 5, d: 10, e: 2 }, 1]);
    assert.equal(text(), files['chain.yaml']);
    assert.match(plan('--write'), /Takes up to 10,000\/s \(before: 1,000\/s\)[^]*Edited chain.yaml/);
    assert.match(text(), /parallelism: 10/);
  });

  it('stops at a latency for a bolt that does not exist', () => {
    const { status, stderr } = stormFlux(folderWith(files), 'plan', 'chain.yaml', '--latency', 'aa=1');
    assert.equal(status, 2);
    assert.match(stderr, /there is no bolt "aa". Did you mean "a"/);
  });
});

describe('the plan request', () => {
  it('gives edits, and a report in which ids stay text', async () => {
    const id = '[x](http://example.com)';
    const editor = await startEditor({ 'a.yaml': fluxOf('a', { spouts: { s: {} }, bolts: { [id]: {} }, streams: [['s', id]] }) });
    try {
      await editor.open('a.yaml');
      const { result } = await editor.request('stormFlux/plan', {
        uri: editor.uriOf('a.yaml'),
        target: 1500,
        latencies: { [id]: 2 },
      });
      assert.ok(!result.markdown.includes(id));
      await editor.apply(result.edit);
      assert.match(editor.textOf('a.yaml'), /parallelism: 4/);
    } finally {
      await editor.stop();
    }
  });
});
