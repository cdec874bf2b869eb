import type { Rule } from '../rule';
import { withSnapshot } from './example';
import { verdictsOf } from './verdicts';

const settings = 'latencies:\n  enrich: 4\n';

export const slowExternalSystem: Rule = {
  name: 'slow-external-system',
  severity: 'warning',
  summary: 'A running bolt is busy because each tuple takes longer than it should.',
  why: 'When the execute latency has grown and the other bolts are as fast as ever, the bolt is waiting on something: a database, an index, a service. More executors send that system more calls at once, and slow it further. The normal latency comes from the baseline, or else from `latencies` in the project settings.',
  bad: withSnapshot({ capacity: 0.97, executeLatencyMs: 19 }, settings),
  good: withSnapshot({ capacity: 0.2, executeLatencyMs: 4 }, settings),
  *topology(topology, analysis) {
    for (const { vertex, message } of verdictsOf(topology, analysis, 'slow-external-system'))
      if (vertex) yield { at: vertex.anchor, message };
  },
};
