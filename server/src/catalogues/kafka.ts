import type { KeySet } from '../model/catalogue';
import { unmet, type Check } from '../model/checks';
import { isJavaName } from '../syntax/scalars';
import type { ScalarValue } from '../syntax/scalars';
import { listed } from '../words/phrases';
import { LASTING_KEYS, LATER_KEYS, type KafkaKey, type KafkaType } from './kafka-keys';

export const KAFKA_KEYS: ReadonlyMap<string, KafkaKey> = new Map(Object.entries({ ...LASTING_KEYS, ...LATER_KEYS }));

const CHECKS: Record<KafkaType, Check> = {
  int: { kind: 'integer' },
  short: { kind: 'integer' },
  long: { kind: 'long' },
  double: { kind: 'number' },
  boolean: { kind: 'boolean' },
  string: { kind: 'string' },
  class: { kind: 'className' },
  list: { kind: 'stringOrStringList' },
};

/** The consumer's keys. The client's version is the user's choice and not Storm's, so they have no eras. */
export const CONSUMER_KEYS: KeySet = {
  owner: 'Kafka',
  keys: Object.fromEntries(
    KAFKA_KEYS.entries().map(([name, key]) => [name, [{ checks: [CHECKS[key.type]], default: key.default }]]),
  ),
  descriptions: Object.fromEntries(KAFKA_KEYS.entries().map(([name, { description }]) => [name, description])),
  isExhaustive: true,
  failsAtStart: (name) => Object.hasOwn(LASTING_KEYS, name),
  usual: ['group.id', 'key.deserializer', 'value.deserializer', 'max.poll.records', 'auto.offset.reset', 'security.protocol'],
  // Names from the old Scala consumer, the producer and the command-line tools.
  falseKeys: new Map([
    ['auto.commit.enable', 'enable.auto.commit'],
    ['consumer.group', 'group.id'],
    ['consumer.group.id', 'group.id'],
    ['fetch.message.max.bytes', 'max.partition.fetch.bytes'],
    ['group', 'group.id'],
    ['key.serializer', 'key.deserializer'],
    ['value.serializer', 'value.deserializer'],
    ['sasl.mechanisms', 'sasl.mechanism'],
    ['socket.receive.buffer.bytes', 'receive.buffer.bytes'],
  ]),
};

const SERIALIZATION = 'org.apache.kafka.common.serialization';
export const STRING_DESERIALIZER = `${SERIALIZATION}.StringDeserializer`;

/** The values that are worth offering for a key. */
export function consumerChoicesOf(name: string): readonly string[] {
  const key = KAFKA_KEYS.get(name);
  if (name.endsWith('.deserializer'))
    return ['String', 'ByteArray', 'ByteBuffer', 'Integer', 'Long', 'Double'].map(
      (type) => `${SERIALIZATION}.${type}Deserializer`,
    );
  return key?.type === 'boolean' ? ['true', 'false'] : (key?.choices ?? []);
}

/** What a value must be, when ConfigDef refuses it. It completes "must be ...". */
export function consumerRefusalOf(key: KafkaKey, given: ScalarValue | 'list' | 'map'): string | undefined {
  const { type, min, max, choices, also } = key;
  const choice = choices && `one of ${listed(choices, 'or')}`;
  if (type === 'list') return given === 'list' || (given !== 'map' && isTextOrNull(given)) ? undefined : 'text or a list';
  const value = typeof given === 'string' ? {} : converted(type, given);
  if (value === null) return choice ?? (min === undefined ? undefined : 'a number');
  if (choice) return typeof value === 'string' && (choices.includes(value) || also?.test(value)) ? undefined : choice;
  const mismatch = unmet(CHECKS[type], value);
  if (mismatch || typeof value !== 'number' || min === undefined) return mismatch;
  if (max !== undefined) return value < min || value > max ? `from ${min} to ${max}` : undefined;
  return value < min ? `${min} or more` : undefined;
}

/** A deserializer's name with the "de" left out is that of a class which exists, but which only a producer can use. */
export function deserializerMeantBy(name: string, value: string): string | undefined {
  const isSerializer = name.endsWith('.deserializer') && value.startsWith(`${SERIALIZATION}.`) && isJavaName(value);
  return isSerializer && value.endsWith('Serializer') ? value.replace(/Serializer$/, 'Deserializer') : undefined;
}

function isTextOrNull({ type }: ScalarValue): boolean {
  return type === 'string' || type === 'null';
}

/** Kafka trims text and parses it as Java does. It converts nothing else, so 1.0 is no int and 1 is no text. */
function converted(wanted: KafkaType, { type, value }: ScalarValue): unknown {
  const isWhole = wanted === 'int' || wanted === 'short' || wanted === 'long';
  if (type === 'timestamp' || (type === 'float' && isWhole)) return {};
  if (typeof value !== 'string') return value;
  const text = value.trim();
  if (isWhole) return /^[-+]?\d+$/.test(text) ? Number(text) : text;
  if (wanted === 'double') return /^[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?[df]?$/i.test(text) ? parseFloat(text) : text;
  return wanted === 'boolean' && /^(?:true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text;
}
