import type { Rule } from '../rule';
import { withSnapshot } from './example';
import { verdictsOf } from './verdicts';

export const runningState: Rule = {
  name: 'running-state',
  severity: 'hint',
  summary: 'A running topology is healthy, or its figures allow no verdict.',
  why: 'For a healthy topology, the finding says how much more traffic it could take. Otherwise it says why there is no verdict: the topology has just started, is idle or inactive, has an asynchronous bolt, or falls behind for no reason that Storm shows. Those last two are info, since they may hide a fault.',
  bad: withSnapshot({ capacity: 0.4 }),
  good: { settings: 'latencies:\n  enrich: 4' },
  *topology(topology, analysis) {
    for (const { verdict, vertex, message } of verdictsOf(topology, analysis, 'healthy', 'cannot-tell')) {
      if (verdict.reason === 'no-baseline') continue;
      const mayHideFault = verdict.reason === 'asynchronous-bolt' || verdict.reason === 'unexplained-lag';
      yield {
        at: vertex?.anchor ?? topology.anchor,
        message: `${verdict.kind === 'healthy' ? 'Healthy' : 'No verdict'}. ${message}`,
        severity: mayHideFault ? 'info' : undefined,
      };
    }
  },
};
