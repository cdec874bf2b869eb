export const STRINGS = 'org.apache.kafka.common.serialization.StringDeserializer';

/** A key, its value as YAML, and whether the consumer refuses it. The real consumer is given these too. */
export const VALUES: [string, string, boolean][] = [
  ['max.poll.records', '200', false],
  ['max.poll.records', '" +200 "', false],
  ['max.poll.records', 'many', true],
  ['max.poll.records', '0', true],
  ['max.poll.records', '200.0', true],
  ['max.poll.records', '"1_000"', true],
  ['max.poll.records', '3000000000', true],
  ['max.poll.records', '[1]', true],
  ['metadata.max.age.ms', '3000000000', false],
  ['metadata.max.age.ms', '5m', true],
  ['metadata.max.age.ms', '-1', true],
  ['send.buffer.bytes', '-2', true],
  ['check.crcs', 'no', false],
  ['check.crcs', '"FALSE"', false],
  ['check.crcs', '"no"', true],
  ['check.crcs', '0', true],
  ['client.id', '"7"', false],
  ['client.id', '7', true],
  ['ssl.truststore.password', '123456', true],
  ['sasl.kerberos.ticket.renew.jitter', '"1e-1"', false],
  ['sasl.kerberos.ticket.renew.jitter', 'little', true],
  ['ssl.enabled.protocols', '[TLSv1.2]', false],
  ['ssl.enabled.protocols', 'TLSv1.2', false],
  ['ssl.enabled.protocols', '1.2', true],
  ['auto.offset.reset', 'none', false],
  ['auto.offset.reset', 'EARLIEST', true],
  ['auto.offset.reset', 'smallest', true],
  ['security.protocol', 'TLS', true],
  ['value.deserializer', STRINGS, false],
  ['value.deserializer', STRINGS.replace('Des', 'S'), true],
];

/** A topology of one Kafka spout. `before` is further components, and `calls` the items of its builder's config methods. */
export function spoutWith({ before = '', calls = '', viaFactory = true } = {}) {
  const construction = viaFactory ? '\n    factory: builder\n    factoryArgs' : '$Builder\n    constructorArgs';
  return `name: orders
components:
${before}  - id: builder
    className: org.apache.storm.kafka.spout.KafkaSpoutConfig${construction}: ["127.0.0.1:9092", [orders]]${calls && `\n    configMethods:${calls}`}
  - id: config
    className: org.apache.storm.kafka.spout.KafkaSpoutConfig
    constructorArgs: [ref: builder]
spouts:
  - id: source
    className: org.apache.storm.kafka.spout.KafkaSpout
    constructorArgs: [ref: config]
`;
}

export const setProp = (key, value) => `\n      - name: setProp\n        args: ["${key}", ${value}]`;

export const consumerSetting = (key, value) => spoutWith({ calls: setProp('group.id', 'orders') + setProp(key, value) });
