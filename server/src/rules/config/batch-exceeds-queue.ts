import { figure } from '../../words/figures';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting, unlessAssumed } from '../setting-problems';

const PAIRS = [
  ['topology.producer.batch.size', 'topology.executor.receive.buffer.size'],
  ['topology.transfer.batch.size', 'topology.transfer.buffer.size'],
] as const;

const settings = 'stormVersion: 2.8.4';

export const batchExceedsQueue: Rule = {
  name: 'batch-exceeds-queue',
  severity: 'error',
  summary: 'A batch size is more than half of the queue that it is written to.',
  why: 'On Storm 2, Nimbus accepts the topology and every worker then crashes as it starts.',
  bad: { settings, config: 'topology.transfer.buffer.size: 1000\ntopology.transfer.batch.size: 600' },
  good: { settings, config: 'topology.transfer.buffer.size: 1000\ntopology.transfer.batch.size: 500' },
  *topology({ config, anchor }, { context }) {
    for (const [batchKey, queueKey] of PAIRS) {
      const [batch, queue] = [config.number(batchKey), config.number(queueKey)];
      // With no version known the queue's default is ambiguous, but these keys exist on Storm 2 alone.
      const size =
        queue.value ?? (queue.assumed && config.own.complete ? Number(context.keys.erasOf(queueKey).at(-1)?.default) : 0);
      const half = Math.floor(size / 2);
      if (!batch.value || !size || batch.value <= half) continue;
      const needed = batch.value * 2;
      yield {
        at: spanOfSetting(batch, spanOfSetting(queue, anchor)),
        only: { from: '2.0.0' },
        ...unlessAssumed(
          `Workers crash at start-up: ${batchKey} is ${figure(batch.value)}, more than half of ${queueKey} (${figure(size)}).`,
          queue,
        ),
        related: batch.origin ? relatedSetting(queue) : [],
        fixes: () => [half > 0 ? settingFix(batch, half) : undefined, settingFix(queue, 2 ** Math.ceil(Math.log2(needed)))],
      };
    }
  },
};
