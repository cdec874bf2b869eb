import { CONSUMER_KEYS, STRING_DESERIALIZER } from '../../catalogues/kafka';
import type { WrittenConsumer } from '../../sources/written';
import { addItem, format, type Edit } from '../../syntax/edits';
import { child, headOf } from '../../syntax/nodes';
import { listed, quote } from '../../words/phrases';
import { intendedKey } from '../config/misspelt-config-key';
import { fix, type Example, type Rule } from '../rule';

const GROUP = 'group.id';

/** From here the spout calls `committed(Set)`, so it needs a client that has no default group. */
const NEEDS_GROUP = { from: '2.8.3' };

const example = (more: string): Example => ({
  top: `components:
  - id: "builder"
    className: "org.apache.storm.kafka.spout.KafkaSpoutConfig"
    factory: "builder"
    factoryArgs: ["localhost:9092", ["orders"]]${more}
  - id: "spoutConfig"
    className: "org.apache.storm.kafka.spout.KafkaSpoutConfig"
    constructorArgs: [ref: "builder"]`,
  spout: 'className: "org.apache.storm.kafka.spout.KafkaSpout"\nconstructorArgs: [ref: "spoutConfig"]',
});

export const missingConsumerKey: Rule = {
  name: 'missing-consumer-key',
  severity: 'warning',
  summary: 'A Kafka spout has no consumer group, or no deserializer.',
  why: "Both pass at submission. Without a deserializer, each worker dies as the spout opens, which is an error; the factory `builder` sets both to strings, and the Builder's constructor sets neither. Without a group, a Kafka client from 2.2 on throws when the spout asks for its offsets, and an older one shares them with every other consumer that has no group. From Storm 2.8.3 the spout needs a newer client. That is a warning, as the worker does start, and lives until the spout has partitions.",
  bad: example(''),
  good: example('\n    configMethods:\n      - name: "setProp"\n        args: ["group.id", "orders"]'),
  *consumer(consumer, { context, documents, topologies: [topology] }) {
    const { builder, isDirect } = consumer;
    if (!builder || !isDirect || documents.some(({ faults }) => faults.length > 0)) return;
    const at = headOf(child(builder.node, 'id') ?? builder.node);
    const missing = builder.needs.filter((name) => !isGiven(name, consumer));
    const deserializers = missing.filter((name) => name !== GROUP);
    const settings = (names: readonly string[], value: string): Edit[] | undefined =>
      addItem(builder.node, 'configMethods', [
        'name: "setProp"',
        `args: [{${names.map((name) => `${name}: ${format(value, true)}`).join(', ')}}]`,
      ]);
    if (deserializers.length > 0) {
      yield {
        at,
        severity: 'error',
        message: `This Kafka spout has no ${listed(deserializers, 'or')}, so each worker dies as the spout starts.`,
        fixes: () => {
          const strings = fix('Read the records as strings', settings(deserializers, STRING_DESERIALIZER));
          return [strings && { ...strings, conditional: true }];
        },
      };
    }
    if (!missing.includes(GROUP)) return;
    const fails = !builder.isMetron && context.facts.stormVersion?.isIn(NEEDS_GROUP) === true;
    const outcome = fails
      ? 'so each worker dies when the spout asks for its offsets.'
      : 'so it has no offsets of its own. With a Kafka client from 2.2 on, each worker dies when the spout asks for them.';
    const name = topology?.name;
    yield {
      at,
      message: `This Kafka spout has no ${GROUP}, ${outcome}`,
      fixes: () => {
        const named = name ? fix(`Set ${GROUP} to ${quote(name)}`, settings([GROUP], name)) : undefined;
        return [named && { ...named, conditional: true }];
      },
    };
  },
};

/** A key that is misspelt has its own finding. */
function isGiven(name: string, { entries }: WrittenConsumer): boolean {
  return entries.keys().some((key) => [key, CONSUMER_KEYS.falseKeys?.get(key), intendedKey(key, CONSUMER_KEYS)].includes(name));
}
