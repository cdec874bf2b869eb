import { WORKERS } from '../../model/config';
import type { Example, Rule } from '../rule';
import { spanOfSetting } from '../setting-problems';
import { ONE_EXECUTOR, WITH_STORE, withSnapshot } from './example';
import { verdictsOf } from './verdicts';

const running = (slowdown: number): Example => ({
  ...WITH_STORE,
  ...withSnapshot({ capacity: slowdown / 5, executeLatencyMs: 2 * slowdown }, 'latencies:\n  enrich: 2\n  store: 3\n', {
    beside: [{ id: 'store', kind: 'bolt', ...ONE_EXECUTOR, capacity: (3 * slowdown) / 10, executeLatencyMs: 3 * slowdown }],
  }),
});

export const saturatedSupervisors: Rule = {
  name: 'saturated-supervisors',
  severity: 'warning',
  summary: 'The machines of a running topology are short of CPU.',
  why: 'Every bolt then slows down at once, or the lag grows though no bolt is busy and nothing fails. More executors would share the same cores, so you get this one finding and no advice to scale each bolt. The Storm UI does not know real cores: declare `cores` in the project settings.',
  bad: running(3),
  good: running(1),
  *topology(topology, analysis) {
    const workers = topology.config.number(WORKERS);
    for (const { message } of verdictsOf(topology, analysis, 'saturated-supervisors'))
      yield { at: spanOfSetting(workers, topology.anchor), message, isCause: workers.origin !== undefined };
  },
};
