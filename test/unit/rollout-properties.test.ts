import assert from 'node:assert/strict';
import * as fc from 'fast-check';
import { stringify } from 'yaml';
import { fluxOf } from '../rig-benchmark/shape';
import { ACKERS, PENDING, TIMEOUT, WORKERS } from '../../server/src/model/config';
import { planned } from '../support/plans';

const upTo = (max) => fc.integer({ min: 1, max });

/** Each input picks its sender among the spout and the bolts before. */
const bolt = fc.record({
  latencyMs: fc.constantFrom(0.1, 0.5, 1, 2, 7),
  fanOut: fc.constantFrom(1, 0.05, 0.5, 2),
  executors: fc.constantFrom(1, 2, 4, 8, 12),
  tasksEach: fc.constantFrom(undefined, undefined, 2, 3),
  inputs: fc.array(fc.tuple(fc.nat(3), fc.constantFrom('FIELDS', 'FIELDS', 'ALL', 'GLOBAL')), { minLength: 1, maxLength: 2 }),
});
const scene = fc.record({
  drawn: fc.array(bolt, { minLength: 1, maxLength: 4 }),
  config: fc.record({
    [WORKERS]: upTo(4),
    [ACKERS]: fc.constantFrom(undefined, 0, 4),
    [PENDING]: fc.constantFrom(null, 2, 500),
    [TIMEOUT]: fc.constantFrom(1, 30),
  }),
  stormVersion: fc.constantFrom('1.2.4', '2.8.4', '2.8.4'),
  request: fc.record({ target: upTo(2000), workers: fc.constantFrom(undefined, 1, 2) }),
});

/** The most tuples a second that the spout can emit, with each bolt at these sizes. */
function ceilingOf(bolts, sizes) {
  const emitted = { s: 1 };
  const ceilings = bolts.map(({ id, inputs, latencyMs, fanOut }) => {
    const { executors, tasks } = sizes[id];
    const ownTasks = Math.ceil(tasks / executors);
    let [busiest, all] = [0, 0];
    for (const [sender, grouping] of inputs) {
      busiest += emitted[sender] * { FIELDS: ownTasks / tasks, ALL: ownTasks, GLOBAL: 1 }[grouping];
      all += emitted[sender] * (grouping === 'ALL' ? tasks : 1);
    }
    emitted[id] = all * fanOut;
    return 1000 / (busiest * latencyMs);
  });
  return Math.min(...ceilings);
}

/** What Nimbus makes of the arguments: no task comes or goes, and what is not named stays. */
function rebalanced(running, [, ...flags]: readonly string[], stormVersion) {
  const { sizes, config } = structuredClone(running);
  for (let at = 0; at < flags.length; at += 2) {
    const [flag, value] = flags.slice(at);
    const [id, executors] = value.split('=');
    assert.ok(flag !== '-t' || stormVersion.startsWith('2'));
    if (flag === '-e') sizes[id].executors = Math.min(Number(executors), sizes[id].tasks);
    else Object.assign(config, flag === '-n' ? { [WORKERS]: Number(value) } : JSON.parse(value));
  }
  return { sizes, config };
}

describe('a plan that is rolled out as it says', () => {
  it('runs with its settings, and takes what it promises', () => {
    let rebalances = 0;
    fc.assert(
      fc.property(scene, ({ drawn, config, stormVersion, request }) => {
        const bolts = drawn.map((each, index) => {
          const senders = ['s', ...drawn.slice(0, index).map((_, earlier) => `b${earlier}`)];
          const inputs = new Map(each.inputs.map(([pick, grouping]) => [senders[pick % senders.length], grouping]));
          return { ...each, id: `b${index}`, inputs: [...inputs], tasks: each.tasksEach && each.tasksEach * each.executors };
        });
        const byId = (value) => Object.fromEntries(bolts.map((each) => [each.id, value(each)]));
        const { plan, rollout } = planned(
          {
            't.yaml': fluxOf('t', {
              config,
              spouts: { s: {} },
              bolts: byId(({ executors, tasks }) => ({ executors, tasks })),
              streams: bolts.flatMap(({ id, inputs }) => inputs.map(([sender, grouping]) => [sender, id, grouping])),
            }),
            '.storm-flux.yaml': stringify({
              stormVersion,
              latencies: byId(({ latencyMs }) => latencyMs),
              fanOut: byId(({ fanOut }) => fanOut),
            }),
          },
          request,
        );
        const wanted = Object.fromEntries(plan.components.map(({ vertex, after }) => [vertex.id, after]));
        const keepsPromise = (sizes) => assert.ok(ceilingOf(bolts, sizes) >= plan.after.throughput * 0.999_999);
        keepsPromise(wanted);
        if (rollout.redeploy) return;

        const ackers = config[ACKERS] ?? config[WORKERS];
        const sizes = {
          ...byId(({ executors, tasks = executors }) => ({ executors, tasks })),
          __acker: { executors: ackers, tasks: ackers },
        };
        const now = rebalanced({ sizes, config }, rollout.rebalance ?? [], stormVersion);
        rebalances += Number(rollout.rebalance !== undefined);
        keepsPromise(now.sizes);
        for (const { id } of bolts) assert.equal(now.sizes[id].executors, wanted[id].executors);
        assert.deepEqual(
          [now.config[WORKERS], now.sizes.__acker.executors, now.config[PENDING] ?? undefined, now.config[TIMEOUT]],
          [plan.after.workers, plan.after.ackers, plan.after.pending, plan.after.timeoutSeconds],
        );
      }),
      { seed: Number(process.env.SEED ?? 11), numRuns: Number(process.env.RUNS ?? 200) },
    );
    assert.ok(rebalances > 0);
  });
});
