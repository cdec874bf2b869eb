import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { stringify } from 'yaml';
import { fluxOf } from '../rig-benchmark/shape';
import { NoPlan } from '../../server/src/tuning/plan/request';
import { filesOf } from '../support/examples';
import { assertNear } from '../support/measurements';
import { planned } from '../support/plans';
import { summary } from '../support/project';

const runs = (usual) => ({ seed: Number(process.env.SEED ?? 6), numRuns: Number(process.env.RUNS ?? usual) });
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const upTo = (max) => fc.integer({ min: 1, max });
const latency = fc.constantFrom(0.1, 0.2, 0.35, 0.5, 1, 2, 3.3, 7, 40);

describe('a plan', () => {
  /** `senders` picks among the two spouts and the bolts before. */
  const bolts = fc.array(
    fc.record({
      latencyMs: latency,
      fanOut: fc.constantFrom(1, 1, 0.25, 3),
      senders: fc.array(fc.nat(5), { minLength: 1, maxLength: 2 }),
      grouping: fc.constantFrom('SHUFFLE', 'SHUFFLE', 'FIELDS', 'GLOBAL'),
      isPinned: fc.constantFrom(false, false, false, true),
    }),
    { minLength: 1, maxLength: 4 },
  );

  it('for a budget is as good as the best of all ways to spend it', () =>
    fc.assert(
      fc.property(bolts, fc.nat(10), upTo(4), (drawn, spare, workers) => {
        const ids = ['s0', 's1', ...drawn.map((_, index) => `b${index}`)];
        const graph = drawn.map((bolt, index) => ({
          ...bolt,
          id: `b${index}`,
          from: [...new Set(bolt.senders.map((pick) => ids[pick % (index + 2)]))],
        }));
        const spouts = ['s0', 's1'].filter((id) => graph.some(({ from }) => from.includes(id)));
        const emitted = Object.fromEntries(spouts.map((id) => [id, 1 / spouts.length]));
        const work = graph.map(({ id, from, fanOut, latencyMs }) => {
          const tuples = from.reduce((total, sender) => total + emitted[sender], 0);
          emitted[id] = tuples * fanOut;
          return (tuples * latencyMs) / 1000;
        });
        const ceiling = (index, executors) => (graph[index].grouping === 'GLOBAL' ? 1 : executors) / work[index];
        const best = (index, left) => {
          if (index === graph.length) return Infinity;
          const extras = Array.from({ length: graph[index].isPinned ? 1 : left + 1 }, (_, extra) => extra);
          return Math.max(...extras.map((extra) => Math.min(ceiling(index, 1 + extra), best(index + 1, left - extra))));
        };

        const byId = (value) => Object.fromEntries(graph.map((bolt) => [bolt.id, value(bolt)]));
        const { throughput, sizes } = planned(
          {
            'topology.yaml': fluxOf('drawn', {
              config: { 'topology.workers': workers },
              spouts: Object.fromEntries(spouts.map((id) => [id, {}])),
              bolts: byId(() => ({})),
              streams: graph.flatMap(({ id, from, grouping }) => from.map((sender) => [sender, id, grouping])),
            }),
            '.storm-flux.yaml': stringify({ latencies: byId((bolt) => bolt.latencyMs) }),
          },
          {
            executors: graph.length + spare,
            fanOut: new Map(Object.entries(byId((bolt) => bolt.fanOut))),
            pinned: graph.filter((bolt) => bolt.isPinned).map((bolt) => bolt.id),
          },
        );
        assertNear(throughput, best(0, spare), 1e-6);
        assertNear(Math.min(...graph.map(({ id }, index) => ceiling(index, sizes[id]))), throughput, 1e-6);
        assert.ok(Object.values(sizes).reduce((total, size) => total + size) <= graph.length + spare);
      }),
      runs(150),
    ));

  const size = fc.record({ parallelism: maybe(upTo(9)), numTasks: maybe(upTo(12)) });
  const project = fc.record({
    spout: upTo(6),
    partitions: maybe(upTo(12)),
    enrich: size,
    store: size,
    grouping: fc.constantFrom('SHUFFLE', 'LOCAL_OR_SHUFFLE', 'GLOBAL'),
    isDiamond: fc.boolean(),
    config: fc.record({
      'topology.workers': maybe(upTo(8)),
      'topology.acker.executors': maybe(upTo(8)),
      'topology.max.spout.pending': fc.constantFrom(null, 1, 500, 1_000_000),
      'topology.message.timeout.secs': maybe(upTo(60)),
      'topology.max.task.parallelism': fc.constantFrom(undefined, undefined, 12, 20),
    }),
    settings: fc.record({
      latencies: fc.record({ enrich: latency, store: maybe(latency) }),
      machines: maybe(upTo(4)),
      cores: maybe(fc.integer({ min: 4, max: 16 })),
      stormVersion: fc.constantFrom('1.1.0', '1.2.4', '2.8.4'),
    }),
  });
  const request = fc.record({ target: maybe(upTo(20_000)), executors: maybe(fc.integer({ min: 10, max: 60 })) });

  it('raises no finding once applied', () =>
    fc.assert(
      fc.property(project, request, ({ spout, partitions, enrich, store, grouping, isDiamond, config, settings }, asked) => {
        const keys = ({ parallelism = 1, numTasks }) =>
          stringify({ parallelism, numTasks: settings.stormVersion === '1.1.0' ? undefined : numTasks }).trim();
        const stream = (from, type) => `- { from: ${from}, to: store, grouping: { type: ${type} } }`;
        const files = filesOf({
          config: stringify(config).trim(),
          spout: `parallelism: ${spout}`,
          kafka: partitions && '',
          bolt: keys(enrich),
          bolts: `- id: store\n  className: a.B\n${keys(store).replace(/^/gm, '  ')}`,
          streams: [stream('enrich', grouping), ...(isDiamond ? [stream('source', 'SHUFFLE')] : [])].join('\n'),
          // The example's Kafka builder came after Storm 1.1.0.
          settings: stringify({
            ...settings,
            partitions: partitions && { orders: partitions },
            rules: { 'unbound-call': 'off' },
          }),
        });
        try {
          assert.deepEqual(summary(planned(files, asked).after), []);
        } catch (error) {
          fc.pre(!(error instanceof NoPlan));
          throw error;
        }
      }),
      runs(150),
    ));
});
