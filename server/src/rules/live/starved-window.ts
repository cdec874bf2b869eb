import { PENDING, TIMEOUT } from '../../model/config';
import type { Example, Rule } from '../rule';
import { relatedAt, spanOfSetting } from '../setting-problems';
import { capForRate, TEN_SECONDS } from '../time/time-window';
import { flowOf, ONE_EXECUTOR, withSnapshot } from './example';
import { runningCap, verdictsOf } from './verdicts';

const running = (cap: number, emitted: number, acked: number): Example => ({
  ...TEN_SECONDS,
  config: `${PENDING}: ${cap}`,
  ...withSnapshot({ capacity: 0.01, executeLatencyMs: 0.1, executed: flowOf(emitted), acked: flowOf(acked) }, '', {
    config: { [PENDING]: cap, [TIMEOUT]: 30 },
    beside: [
      {
        id: 'source',
        kind: 'spout',
        ...ONE_EXECUTOR,
        emitted: flowOf(emitted),
        acked: flowOf(acked),
        failed: flowOf(emitted - acked),
      },
    ],
  }),
});

export const starvedWindow: Rule = {
  name: 'starved-window',
  severity: 'warning',
  summary: "The pending cap keeps a running topology's window from closing.",
  why: 'A window holds its tuples until it closes. One that counts tuples, or goes by their timestamps, needs further tuples for that, and the spouts send none while they are at the cap. The tuples then time out and are replayed, with no bolt busy.',
  bad: running(90, 3, 0),
  good: running(20000, 200, 200),
  *topology(topology, surroundings) {
    const pending = topology.config.number(PENDING);
    if ((pending.value ?? 0) > runningCap(surroundings)) return;
    for (const { message, vertex } of verdictsOf(topology, surroundings, 'starved-window'))
      yield {
        at: spanOfSetting(pending, vertex?.anchor),
        message,
        related: relatedAt(vertex?.anchor, 'The bolt with the window'),
        fixes: () => [capForRate(topology)],
      };
  },
};
