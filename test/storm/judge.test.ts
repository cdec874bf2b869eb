import assert from 'node:assert/strict';
import { causeOf } from './causes';
import { generate, mutationNames } from './generate';
import { type Judge, lines, startJudge } from './judge';

const topology = ({ name = 'orders', config = '', bolt = 'className: com.acme.WriteBolt', grouping = 'type: SHUFFLE' }) => `
name: ${name}
config: {${config}}
spouts: [{id: read, className: com.acme.OrderSpout, parallelism: 3}]
bolts: [{id: write, ${bolt}}]
streams: [{from: read, to: write, grouping: {${grouping}}}]
`;

describe('the generator', () => {
  it('repeats itself for a seed and differs between seeds', () => {
    assert.deepEqual(generate(7, '2.8'), generate(7, '2.8'));
    assert.notDeepEqual(generate(7, '2.8').files, generate(8, '2.8').files);
  });

  it('can apply every mutation', () => {
    mutationNames.forEach((name, seed) => assert.deepEqual(generate(seed, '2.8', [name]).mutations, [name]));
  });
});

for (const line of lines) {
  describe(`the judge for Storm ${line}`, function () {
    // The first run downloads Storm.
    this.timeout(600_000);
    let storm: Judge;
    before(async () => (storm = await startJudge(line)));
    after(() => storm?.close());

    const judge = (text: string, options = {}, others = {}) =>
      storm.judgeFiles({ files: { 'main.yaml': text, ...others }, main: 'main.yaml', ...options });

    it('reports the merged config, executors and tasks', async () => {
      const includes = 'includes:\n- file: site.yaml\n- {file: /base.yaml, resource: true, override: true}';
      const verdict = await judge(
        topology({ config: 'topology.tasks: 9' }) + includes,
        { filter: 'dev.properties', resources: ['jar'], envFilter: true },
        {
          'site.yaml': 'config:\n  topology.workers: ${workers}\n  region: ${ENV-REGION}',
          'jar/base.yaml': 'config: {topology.tasks: 2}',
          'dev.properties': 'workers=4',
        },
      );
      assert.equal(verdict.message, null);
      assert.deepEqual(verdict.config, { 'topology.tasks': 2, 'topology.workers': 4, region: 'north' });
      assert.deepEqual(verdict.components, {
        __acker: { executors: 4, tasks: 4 },
        read: { executors: 2, tasks: 2 },
        write: { executors: 1, tasks: 2 },
      });
    });

    const refusals: [string, string, RegExp][] = [
      ['parse', `${topology({})}includes: [{file: /absent.yaml, resource: true}]`, /absent\.yaml/],
      ['build', topology({ bolt: 'className: com.acme.WriteBolt, parallelism: 0' }), /Parallelism must be positive/],
      ['submit', topology({ config: 'topology.workers: "4"' }), /TOPOLOGY_WORKERS/],
      ['nimbus', topology({}).replace('from: read', 'from: absent'), /non-existent component/],
      ['worker', topology({ config: 'topology.stats.sample.rate: 1.5' }), /bound must be positive/],
    ];
    for (const [stage, text, message] of refusals) {
      it(`refuses a fault at the ${stage} stage`, async () => {
        const verdict = await judge(text);
        assert.deepEqual([verdict.accepted, verdict.stage], [false, stage]);
        assert.match(verdict.message ?? '', message);
      });
    }

    it('says what each refusal is about', async () => {
      const faults = [
        [{ bolt: 'className: com.acme.Absent' }, 'missing class', 'com.acme.Absent'],
        [{ bolt: 'className: com.acme.WriteBolt, configMethods: [{name: absent}]' }, 'use of a class', 'absent'],
        [{ bolt: 'className: com.acme.Pool' }, 'use of a class', 'Pool'],
        [{ grouping: 'type: FIELDS, args: [absent]' }, 'streams and fields', 'absent'],
        [{ config: 'topology.isolate.machines: many' }, 'config', 'topology.isolate.machines'],
      ] as const;
      for (const [fault, ...expected] of faults) {
        const { kind, subject } = causeOf(await judge(topology(fault)));
        assert.deepEqual([kind, subject], expected);
      }
    });

    it('gives a stand-in the window that the file sets', async () => {
      const text =
        topology({ bolt: 'className: org.example.Totals, configMethods: [{name: withWindow, args: [{ref: hour}]}]' }) +
        'components: [{id: hour, className: org.apache.storm.topology.base.BaseWindowedBolt$Duration, constructorArgs: [1, HOURS]}]';
      assert.match((await judge(text, { standIns: true })).message ?? '', /Window duration/);
    });

    it('stands in for missing classes but still refuses a bad ref', async () => {
      const foreign = (argument: string) =>
        topology({
          bolt: `className: org.example.Sink, constructorArgs: [1, 2, 3, ${argument}]`,
          grouping: 'type: FIELDS, streamId: audit, args: [user]',
        }).replace('com.acme.OrderSpout', 'org.example.Feed') + 'components: [{id: db, className: org.example.Db}]';
      assert.equal((await judge(foreign('{ref: db}'), { standIns: true })).message, null);
      assert.match((await judge(foreign('{ref: absent}'), { standIns: true })).message ?? '', /shouldn't be null/);
    });

    it('accepts generated topologies that have no mutation', async () => {
      for (let seed = 0; seed < 100; seed++) {
        assert.equal((await storm.judgeFiles(generate(seed, line, []))).message, null, `seed ${seed}`);
      }
    });
  });
}
