import { schemas } from '../../schema/schemas';
import { listed, quote } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import type { Example, Rule } from '../rule';
import { removalFix, replacementFix } from '../text-fixes';

export const METRON_SPOUT_KEYS = Object.keys(schemas.spoutConfig.properties ?? {}).filter((key) => key.startsWith('spout.'));

/** Metron's tuning guide lists these, but no release reads them. */
const INERT_RETRY_KEY = /^(?:spout\.)?retry(?:InitialDelayMs|DelayMultiplier|DelayMaxMs)$/;

const file = (key: string): Example => ({
  instead: ['spout-config.json', `{\n  "${key}": 100,\n  "max.poll.records": 200\n}\n`],
});

export const misspeltSpoutKey: Rule = {
  name: 'misspelt-spout-key',
  severity: 'warning',
  summary: 'A key in a spout config is not spelt as Metron reads it.',
  why: "Metron takes its five `spout.` keys by exact name and passes all others to the Kafka consumer, which ignores those it does not know. That includes `poll.timeout.ms` and the other spellings in Metron's own tuning guide.",
  bad: file('poll.timeout.ms'),
  good: file('spout.pollTimeoutMs'),
  *spoutConfig(config) {
    const bare = (key: string): string => key.toLowerCase().replace(/^spout|[._-]/g, '');
    const byBareName = new Map(METRON_SPOUT_KEYS.map((key) => [bare(key), key]));
    for (const entry of config.entries.values()) {
      const { name, key } = entry;
      if (METRON_SPOUT_KEYS.includes(name)) continue;
      const meant =
        byBareName.get(bare(name)) ??
        byBareName.get(closest(bare(name), byBareName.keys(), 2) ?? '') ??
        closest(name, METRON_SPOUT_KEYS, 2);
      if (!meant && !/^spout(?:\.|$)/i.test(name) && !INERT_RETRY_KEY.test(name)) continue;
      yield {
        at: key.span,
        inert: true,
        message: `Neither Metron nor Kafka reads ${quote(name)}, so it does nothing.${meant ? didYouMean(meant) : ` Metron's keys are ${listed(METRON_SPOUT_KEYS)}.`}`,
        fixes: () => [meant && !config.entries.has(meant) ? replacementFix(key, meant) : removalFix(config, entry)],
      };
    }
  },
};
