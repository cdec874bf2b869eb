import type { Example, Rule } from '../rule';
import { relatedAt, spanOfSetting } from '../setting-problems';
import { ONE_EXECUTOR, WITH_STORE, withSnapshot } from './example';
import { verdictsOf } from './verdicts';

/** The file already gives `store` the executors that it lacks on the cluster. */
const running = (capacity: number): Example => ({
  ...WITH_STORE,
  bolts: `${WITH_STORE.bolts}\n  parallelism: 2`,
  ...withSnapshot({ capacity }, '', { beside: [{ id: 'store', kind: 'bolt', ...ONE_EXECUTOR, capacity: 0.99 }] }),
});

export const backPressure: Rule = {
  name: 'back-pressure',
  severity: 'info',
  summary: 'A running bolt is busy, but held to the pace of a saturated one further on.',
  why: 'More executors for this bolt alone gain nothing. Act on the finding of the saturated bolt, or make a plan, which sizes both.',
  bad: running(0.85),
  good: running(0.4),
  *topology(topology, analysis) {
    for (const { verdict, vertex, message } of verdictsOf(topology, analysis, 'back-pressure')) {
      const cause = topology.vertices.find(({ id }) => id === verdict.cause);
      const related = relatedAt(cause?.anchor, 'The saturated bolt');
      if (vertex) yield { at: spanOfSetting(vertex.parallelism, vertex.anchor), message, related };
    }
  },
};
