import { PENDING } from '../../model/config';
import { ackersOf } from '../../model/topology';
import { count, figure } from '../../words/figures';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';

const BATCH = 'topology.producer.batch.size';
const FLUSH = 'topology.batch.flush.interval.millis';

const settings = 'stormVersion: 2.8.4';

export const batchNeverFills: Rule = {
  name: 'batch-never-fills',
  severity: 'warning',
  summary: 'Tuples can wait for good in a batch that is not full.',
  why: 'On Storm 2 a partly filled batch is sent only by the flush timer. With the timer off, the last tuples wait until they time out; with a pending cap below the batch size, every batch waits for the timer.',
  bad: { settings, config: `${BATCH}: 100\n${FLUSH}: 0` },
  good: { settings, config: `${BATCH}: 100\n${FLUSH}: 5` },
  *topology(topology) {
    const { config, anchor } = topology;
    const [batch, flush, pending] = [config.number(BATCH), config.number(FLUSH), config.number(PENDING)];
    const largest = Math.max(batch.value ?? 1, config.number('topology.transfer.batch.size').value ?? 1);
    if (largest > 1 && flush.value === 0) {
      yield {
        at: spanOfSetting(flush, anchor),
        message: `With flushing off, a batch is sent only once it has ${figure(largest)} tuples, so the last ones wait until they time out.`,
        fixes: () => [settingFix(flush, 1)],
      };
    } else if (batch.value && pending.value && pending.value < batch.value && ackersOf(topology) !== 0) {
      yield {
        at: spanOfSetting(batch, anchor),
        message: `A spout task stops at ${count(pending.value, 'pending tuple')}, so it never fills a batch of ${figure(batch.value)} and always waits for the flush timer.`,
        related: relatedSetting(pending),
        fixes: () => [settingFix(batch, pending.value ?? 1)],
      };
    }
  },
};
