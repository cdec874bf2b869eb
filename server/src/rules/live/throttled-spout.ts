import { PENDING } from '../../model/config';
import type { Example, Fix, Rule } from '../rule';
import { settingFix, spanOfSetting } from '../setting-problems';
import { flowOf, ONE_EXECUTOR, withSnapshot } from './example';
import { growthPlan, runningCap, verdictsOf } from './verdicts';

const running = (cap: number): Example => ({
  config: `${PENDING}: ${cap}`,
  ...withSnapshot({ capacity: 0.1, executeLatencyMs: 1, executed: flowOf(100) }, '', {
    config: { [PENDING]: cap },
    beside: [{ id: 'source', kind: 'spout', ...ONE_EXECUTOR, emitted: flowOf(100), acked: flowOf(100), completeLatencyMs: 19 }],
  }),
});

export const throttledSpout: Rule = {
  name: 'throttled-spout',
  severity: 'warning',
  summary: 'The pending cap holds a running topology back while its bolts have time to spare.',
  why: "A spout task waits for an ack once it has `topology.max.spout.pending` tuples in flight. With a cap of 10 and a complete latency of 50 ms, it emits at most 200 a second. The fix sets a cap that lets through all that today's bolts can do, and still drains in half the timeout.",
  bad: running(2),
  good: running(500),
  *topology(topology, analysis) {
    const setting = topology.config.number(PENDING);
    const cap = runningCap(analysis);
    const raise = (): Fix | undefined => {
      const pinned = topology.vertices.filter(({ deployed }) => deployed !== false).map(({ id }) => id);
      const raised = growthPlan(topology, analysis, { most: true, pinned })?.after.pending ?? 0;
      return raised > cap ? settingFix(setting, raised, ', enough to keep the bolts busy') : undefined;
    };
    if ((setting.value ?? 0) > cap) return;
    for (const { message } of verdictsOf(topology, analysis, 'throttled'))
      yield { at: spanOfSetting(setting, topology.anchor), message, fixes: () => [raise()] };
  },
};
