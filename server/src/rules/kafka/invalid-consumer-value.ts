import { CONSUMER_KEYS, consumerRefusalOf, deserializerMeantBy, KAFKA_KEYS } from '../../catalogues/kafka';
import { markOf } from '../../model/setting';
import { describeValue } from '../../schema/messages';
import { isReference } from '../../sources/flux/objects';
import { originOf } from '../../sources/origins';
import { replace } from '../../syntax/edits';
import { textOf } from '../../syntax/source';
import { closest, didYouMean } from '../../words/spelling';
import { fix, type Example, type Rule } from '../rule';
import { replacementFix } from '../text-fixes';

/** The old Scala consumer's names for the values of auto.offset.reset. */
const OLD_CHOICES = new Map([
  ['smallest', 'earliest'],
  ['largest', 'latest'],
]);

const file = (value: string): Example => ({ instead: ['spout-config.json', `{\n  "max.poll.records": ${value}\n}\n`] });

export const invalidConsumerValue: Rule = {
  name: 'invalid-consumer-value',
  severity: 'error',
  summary: 'A Kafka consumer setting has the wrong type, is out of range or is not one of the choices.',
  why: 'The topology is accepted, and then each worker dies as the spout opens its consumer. Kafka converts `"500"` to a number, but not `500` to text. What any client from 0.10 on accepts is not reported. For a key that older clients ignore, or a spout of your own that may change the value, this is a warning.',
  bad: file('"many"'),
  good: file('"500"'),
  *consumer({ entries, isDirect }) {
    for (const [name, entry] of entries) {
      const [key, { value }, origin] = [KAFKA_KEYS.get(name), entry, originOf(entry)];
      if (!key || value.kind === 'unknown' || !origin.isFilled || isReference(value)) continue;
      const scalar = value.kind === 'scalar' ? value : undefined;
      const deserializer = deserializerMeantBy(name, scalar?.text ?? '');
      const expected = deserializer ? 'a deserializer' : consumerRefusalOf(key, value.kind === 'scalar' ? value : value.kind);
      if (!expected) continue;
      const text = scalar?.text ?? '';
      const meant =
        deserializer ?? (name === 'auto.offset.reset' ? OLD_CHOICES.get(text) : undefined) ?? closest(text, key.choices ?? []);
      const lacksQuotes = scalar && expected === 'text' && !scalar.quoted;
      yield {
        at: markOf(origin),
        severity: isDirect && CONSUMER_KEYS.failsAtStart?.(name) ? undefined : 'warning',
        message: `${name} must be ${expected}, but is ${describeValue(value, name)}. The Kafka consumer refuses it when the spout starts.${didYouMean(meant)}`,
        fixes: () => [
          lacksQuotes ? fix('Quote it', [replace(value.span, `"${textOf(value.span)}"`)]) : replacementFix(value, meant),
        ],
      };
    }
  },
};
