import type { Example, Rule } from '../rule';
import { flowOf, withSnapshot } from './example';
import { verdictsOf } from './verdicts';

const running = (...rates: number[]): Example => ({
  bolt: 'parallelism: 2',
  grouping: 'type: FIELDS\nargs: ["id"]',
  ...withSnapshot({
    executors: 2,
    tasks: 2,
    capacity: Math.max(...rates) / 100,
    spread: rates.map((rate, task) => ({ id: `[${task + 1}-${task + 1}]`, tuples: flowOf(rate), capacity: rate / 100 })),
  }),
});

export const skewedLoad: Rule = {
  name: 'skewed-load',
  severity: 'warning',
  summary: "One of a running bolt's executors is busy while the others are not.",
  why: "The UI shows a bolt's busiest executor, so skew looks like overload. But a hot key, or a GLOBAL grouping, stays on one task however many there are. The finding is on the grouping, since that is what has to change.",
  bad: running(97, 13),
  good: running(56, 54),
  *topology(topology, analysis) {
    for (const { vertex, message } of verdictsOf(topology, analysis, 'skew')) {
      const inputs = topology.streams.filter(({ to }) => to === vertex?.id);
      const stream = inputs.find(({ grouping }) => grouping === 'GLOBAL') ?? inputs.find(({ grouping }) => grouping === 'FIELDS');
      if (vertex) yield { at: (stream ?? inputs[0])?.origins?.grouping ?? vertex.anchor, message };
    }
  },
};
