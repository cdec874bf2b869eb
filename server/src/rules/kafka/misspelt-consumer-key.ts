import { CONSUMER_KEYS, KAFKA_KEYS } from '../../catalogues/kafka';
import { didYouMean } from '../../words/spelling';
import { intendedKey } from '../config/misspelt-config-key';
import type { Rule } from '../rule';
import { rewriteFix, settingRemovalFix } from '../setting-problems';
import { setProp } from './example';

export const misspeltConsumerKey: Rule = {
  name: 'misspelt-consumer-key',
  severity: 'warning',
  summary: "A consumer setting's key is almost one of Kafka's.",
  why: 'The consumer only logs a key that it does not know, so the setting does nothing. Keys like none of its own, such as those of a deserializer, are not reported.',
  bad: { kafka: setProp('max.poll.record', '200') },
  good: { kafka: setProp('max.poll.records', '200') },
  *kafka({ consumer }, analysis) {
    for (const [name, { origin }] of consumer) {
      if (KAFKA_KEYS.has(name)) continue;
      const [other, near] = [CONSUMER_KEYS.falseKeys?.get(name), intendedKey(name, CONSUMER_KEYS)];
      const meant = other ?? near;
      // Beside the real key, another client's name for it shows that the two share these properties.
      if (!meant || (other && consumer.has(other))) continue;
      const isTaken = consumer.has(meant);
      yield {
        at: origin?.key,
        message: `The Kafka consumer has no setting ${name}, so this does nothing.${isTaken ? ` ${meant} is the real key, and is set too.` : didYouMean(meant)}`,
        fixes: () => [isTaken ? settingRemovalFix({ name, origin }, analysis) : rewriteFix(origin?.key, meant, analysis)],
      };
    }
  },
};
