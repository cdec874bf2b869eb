import { TIMEOUT } from '../../model/config';
import type { Rule } from '../rule';
import { spanOfSetting } from '../setting-problems';
import { flowOf, withSnapshot } from './example';
import { verdictsOf } from './verdicts';

export const failingTuples: Rule = {
  name: 'failing-tuples',
  severity: 'warning',
  summary: 'Tuples of a running topology time out, meet exceptions, or are failed.',
  why: 'A spout counts all three as failures. A bolt counts only its own calls to `fail()`, so what the bolts do not account for has timed out, and a recent error marks an exception. Under one tuple in a thousand is not reported. Timeouts behind a saturated bolt are told in the finding on that bolt.',
  bad: withSnapshot({ executed: flowOf(100), failed: flowOf(4) }),
  good: withSnapshot({ executed: flowOf(100), failed: flowOf(0) }),
  *topology(topology, analysis) {
    for (const { vertex, message } of verdictsOf(topology, analysis, 'timeouts', 'exceptions', 'explicit-failures'))
      yield { at: vertex?.anchor ?? spanOfSetting(topology.config.number(TIMEOUT), topology.anchor), message };
  },
};
