import { erasOf, rangeOf } from '../../model/catalogue';
import type { Fix, Rule } from '../rule';
import { mapHolding, removalFix } from '../text-fixes';

const SUCCESSORS = new Map([
  ['topology.disruptor.batch.size', 'topology.producer.batch.size'],
  ['topology.disruptor.batch.timeout.millis', 'topology.batch.flush.interval.millis'],
  ['topology.sleep.spout.wait.strategy.time.ms', 'topology.spout.wait.progressive.level3.sleep.millis'],
  ['nimbus.host', 'nimbus.seeds'],
]);

const settings = 'stormVersion: 2.8.4';

export const configKeyNotInVersion: Rule = {
  name: 'config-key-not-in-version',
  severity: 'warning',
  summary: "A Storm setting was removed before, or added after, the project's version.",
  why: 'Storm takes a key that it does not have for one of your own, and ignores it. With no version known, only removed keys are reported.',
  bad: { settings, config: 'topology.disruptor.batch.size: 50' },
  good: { settings, config: 'topology.producer.batch.size: 50' },
  *topology({ config, facts: { stormVersion } }, analysis) {
    for (const entry of config.source.entries.values()) {
      const eras = erasOf(entry.name, undefined);
      if (eras.length === 0 || (stormVersion && erasOf(entry.name, stormVersion).length > 0)) continue;
      const { from, before } = rangeOf(eras);
      const removal = (): Fix | undefined => removalFix(mapHolding(entry, analysis), entry);
      const successor = SUCCESSORS.get(entry.name);
      if (before && stormVersion?.isIn({ from: before }) !== false) {
        const message = `${entry.name} does nothing: it was removed in Storm ${before}.${successor ? ` The nearest setting is ${successor}.` : ''}`;
        yield { at: entry.key.span, inert: true, only: { from: before }, message, fixes: () => [removal()] };
      } else if (from && stormVersion?.isIn({ before: from })) {
        yield {
          at: entry.key.span,
          inert: true,
          message: `${entry.name} does nothing on Storm ${stormVersion.text}: it was added in ${from}.`,
          fixes: () => [removal()],
        };
      }
    }
  },
};
