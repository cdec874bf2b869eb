import { TIMEOUT } from '../../model/config';
import type { Rule } from '../rule';
import { spanOfSetting } from '../setting-problems';
import { flowOf, withSnapshot } from './example';
import { verdictsOf } from './verdicts';

export const failingTuples: Rule = {
  name: 'failing-tuples',
  severity: 'warning',
  summary: 'Tuples of a running topology time out, cause exceptions, or are failed by a bolt.',
  why: 'A spout counts all three as failures. A bolt counts only its own calls to `fail()`, so if the spouts count 100 and the bolts 30, then 70 have timed out. A recent error in the Storm UI is the sign of an exception. Fewer than one failure in a thousand tuples is not reported. Timeouts that a saturated bolt causes are part of the finding on that bolt.',
  bad: withSnapshot({ executed: flowOf(100), failed: flowOf(4) }),
  good: withSnapshot({ executed: flowOf(100), failed: flowOf(0) }),
  *topology(topology, analysis) {
    for (const { vertex, message } of verdictsOf(topology, analysis, 'timeouts', 'exceptions', 'explicit-failures'))
      yield { at: vertex?.anchor ?? spanOfSetting(topology.config.number(TIMEOUT), topology.anchor), message };
  },
};
