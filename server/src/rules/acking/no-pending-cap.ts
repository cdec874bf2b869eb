import { PENDING } from '../../model/config';
import { changeSetting } from '../../model/setting';
import { ackersOf } from '../../model/topology';
import { bottleneckOf, pendingFloor, safePendingCap, timeoutMs } from '../../tuning/pending';
import { seconds } from '../../words/figures';
import type { Fix, Rule } from '../rule';
import { settingFix, spanOfSetting } from '../setting-problems';

export const noPendingCap: Rule = {
  name: 'no-pending-cap',
  severity: 'info',
  summary: 'Nothing limits the tuples in flight.',
  why: 'Spouts then emit until the queues are full. Behind a slow bolt, tuples wait past the timeout and are replayed, which adds more load. There is no safe stock value, as a low cap can starve a window or a batch: the fix computes one from known latencies, or asks.',
  bad: { config: `${PENDING}: null` },
  good: { config: `${PENDING}: 500` },
  *topology(topology) {
    const pending = topology.config.number(PENDING);
    const timeout = timeoutMs(topology);
    // A spout on its own has nothing to wait for.
    if (pending.value !== null || !timeout || ackersOf(topology) === 0 || topology.streams.length === 0) return;
    // A Metron sensor with no Storm settings of its own gets them from the file that its start script is given.
    if (topology.config.own.settings.size === 0 && topology.vertices.some(({ kafka }) => kafka?.hasSpoutConfig)) return;
    const computed = (): Fix | undefined => {
      const bottleneck = bottleneckOf(topology);
      const cap = bottleneck && safePendingCap(bottleneck.msPerPending, timeout);
      return cap && cap >= pendingFloor(topology) ? settingFix(pending, cap, ', which drains in half the timeout') : undefined;
    };
    const prompt = `Tuples in flight for each spout task: about 2 × its rate per second × the complete latency in seconds, and more than any window or batch holds`;
    yield {
      at: spanOfSetting(pending, topology.anchor),
      message: `${PENDING} is not set, so behind a slow bolt tuples can queue past the ${seconds(timeout)} timeout and be replayed.`,
      fixes: () => [computed(), { title: `Set ${PENDING}...`, prompt, steps: (cap) => changeSetting(pending, cap) }],
    };
  },
};
