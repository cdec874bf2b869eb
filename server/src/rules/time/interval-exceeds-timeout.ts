import { TIMEOUT } from '../../model/config';
import { ackersOf } from '../../model/topology';
import { JAVA_INT_MAX } from '../../syntax/scalars';
import type { Span } from '../../syntax/source';
import { timeoutMs } from '../../tuning/pending';
import { seconds } from '../../words/figures';
import { quote } from '../../words/phrases';
import { fix, type Problem, type Rule } from '../rule';
import { relatedSetting, settingFix } from '../setting-problems';

const CONFIG_INTERVALS = [
  { key: 'topology.tick.tuple.freq.secs', unitMs: 1000, what: 'Bolts that flush on a tick' },
  { key: 'topology.state.checkpoint.interval.ms', unitMs: 1, what: 'Stateful bolts, which ack at a checkpoint,' },
  { key: 'topology.batch.flush.interval.millis', unitMs: 1, what: 'Batches that do not fill' },
];

export const intervalExceedsTimeout: Rule = {
  name: 'interval-exceeds-timeout',
  severity: 'warning',
  summary: 'A tick, flush or checkpoint interval is not shorter than the message timeout.',
  why: 'Tuples that wait for the interval to be acked time out first. In quiet periods, when batches do not fill, they are replayed and written twice.',
  bad: { config: 'topology.tick.tuple.freq.secs: 60' },
  good: { config: 'topology.tick.tuple.freq.secs: 10' },
  *topology(topology, { writer }) {
    const timeout = timeoutMs(topology);
    if (!timeout || ackersOf(topology) === 0) return;
    const setting = topology.config.number(TIMEOUT);
    function* check(at: Span | undefined, amount: number, unitMs: number, what: string, limit: number): Generator<Problem> {
      const interval = amount * unitMs;
      if (interval < limit) return;
      const half = Math.floor(limit / 2 / unitMs);
      yield {
        at,
        message: `${what} can hold tuples for ${seconds(interval)}, and tuples can time out after ${seconds(limit)}.`,
        related: relatedSetting(setting),
        fixes: () => [
          half > 0 ? fix(`Change to ${half}, half the timeout`, at && writer?.replace(at, half)) : undefined,
          interval < JAVA_INT_MAX / 2 ? settingFix(setting, Math.ceil(interval / 500)) : undefined,
        ],
      };
    }
    for (const { key, unitMs, what } of CONFIG_INTERVALS) {
      const { origin, value } = topology.config.number(key);
      if (value && topology.config.own.settings.has(key)) yield* check(origin?.value, value, unitMs, what, timeout);
    }
    for (const { id, flushes = [] } of topology.vertices.filter(({ kind, deployed }) => kind === 'bolt' && deployed))
      for (const flush of flushes) yield* check(flush.at, flush.seconds, 1000, `Bolt ${quote(id)}`, timeout);
  },
};
