import { TIMEOUT } from '../../model/config';
import { ackersOf } from '../../model/topology';
import { timeoutMs } from '../../tuning/pending';
import { seconds } from '../../words/figures';
import { fix, type Fix, type Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';
import { hostsOf, longestWait } from './batch-hosts';
import { sensorWith } from './example';

const cap = '"topology.max.spout.pending": 500';

export const writerBatchTimeout: Rule = {
  name: 'writer-batch-timeout',
  severity: 'warning',
  summary: "A Metron writer's batchTimeout is more than Metron allows, or its batches wait past the message timeout.",
  why: "Metron lets a batch wait for half the message timeout less a second, and silently uses that in place of a longer `batchTimeout`. It takes the timeout from the cluster's storm.yaml, and not from the topology's config. So a longer timeout in the topology allows no more, and with a shorter one, tuples can time out in a batch and be written twice. Declare the cluster's timeout under `clusterConfig` if it is not Storm's default.",
  bad: sensorWith('"batchTimeout": 60', cap),
  good: sensorWith('"batchTimeout": 10', cap),
  *document(_, analysis) {
    for (const batch of analysis.batches ?? []) {
      const { size, timeout } = batch;
      if (!size.value || size.value <= 1 || typeof timeout.value !== 'number') continue;
      const hosts = hostsOf(batch, analysis);
      const longest = longestWait(analysis.context, hosts[0]?.divisor);
      if (!longest) continue;
      const assumption = longest.isAssumed ? ` This assumes that the cluster keeps Storm's default for ${TIMEOUT}.` : '';
      const change = (value: number): Fix | undefined =>
        fix(`Change batchTimeout to ${value}`, timeout.origin && analysis.writer.replace(timeout.origin.value, value));
      const isHeeded = timeout.value > 0 && timeout.value <= longest.seconds;
      const waitMs = 1000 * (isHeeded ? timeout.value : longest.seconds);
      const late = hosts.find(
        ({ topology }) => ackersOf(topology) !== 0 && waitMs >= (timeoutMs(topology) ?? Infinity),
      )?.topology;
      if (late) {
        const [setting, limit] = [late.config.number(TIMEOUT), timeoutMs(late) ?? 0];
        const isOwn = typeof batch.writer !== 'string';
        yield {
          at: spanOfSetting(timeout, spanOfSetting(isOwn ? setting : size, late.anchor)),
          message: `A batch that does not fill waits ${seconds(waitMs)}, and tuples can time out after ${seconds(limit)}.${isHeeded ? '' : assumption}`,
          related: timeout.origin || !isOwn ? relatedSetting(setting) : [],
          // A parser's bolt looks at an idle batch only once in the longest wait, whatever batchTimeout is.
          fixes: () => [
            isOwn ? settingFix(setting, 2 * (longest.seconds + 1)) : change(Math.max(1, Math.floor(limit / 2000) - 1)),
          ],
        };
      } else if (timeout.value > longest.seconds) {
        yield {
          at: spanOfSetting(timeout),
          message: `Metron lets a batch wait ${seconds(waitMs)} at most, so it ignores this batchTimeout of ${seconds(1000 * timeout.value)}.${assumption}`,
          fixes: () => [change(longest.seconds)],
        };
      }
    }
  },
};
