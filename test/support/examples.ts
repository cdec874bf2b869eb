import type { Example } from '../../server/src/rules/rule';

const indented = (text, spaces) => (text ? [text.replace(/^/gm, ' '.repeat(spaces))] : []);

/** The default lines whose keys `given` does not set, then `given`. */
function overlaid(defaults: string[], given = '') {
  const kept = defaults.filter((line) => !`\n${given}`.includes(`\n${line.split(':')[0]}:`));
  return [...kept, ...(given ? [given] : [])].join('\n');
}

const STRINGS = 'org.apache.kafka.common.serialization.StringDeserializer';
const NEEDED = [`["group.id", "orders"]`, `["key.deserializer", "${STRINGS}"]`, `["value.deserializer", "${STRINGS}"]`];

/** The builder's keys, with the calls that every consumer needs before its own. */
function withNeeded(builder) {
  const [flow, block] = [
    NEEDED.map((args) => `{ name: setProp, args: ${args} }, `),
    NEEDED.map((args) => `\n  - name: "setProp"\n    args: ${args}`),
  ];
  const keys = builder.includes('configMethods:') ? builder : `${builder}\nconfigMethods:`.trim();
  return keys.replace(/configMethods:( \[)?/, (start, bracket) => start + (bracket ? flow : block).join(''));
}

const kafkaComponents = (builder) => [
  'components:',
  '  - id: "builder"',
  '    className: "org.apache.storm.kafka.spout.KafkaSpoutConfig$Builder"',
  '    constructorArgs: ["localhost:9092", ["orders"]]',
  ...indented(withNeeded(builder), 4),
  '  - id: "spoutConfig"',
  '    className: "org.apache.storm.kafka.spout.KafkaSpoutConfig"',
  '    constructorArgs: [ref: "builder"]',
];

export function topologyText(example: Example = {}) {
  const { name = '"orders"', kafka } = example;
  const spout =
    kafka === undefined
      ? ['className: "com.acme.OrderSpout"']
      : ['className: "org.apache.storm.kafka.spout.KafkaSpout"', 'constructorArgs: [ref: "spoutConfig"]'];
  const lines = [
    ...(name === null ? [] : [`name: ${name}`]),
    'config:',
    ...indented(overlaid(['topology.max.spout.pending: 500'], example.config), 2),
    ...indented(example.top, 0),
    ...(kafka === undefined ? [] : kafkaComponents(kafka)),
    'spouts:',
    '  - id: "source"',
    ...indented(overlaid(spout, example.spout), 4),
    ...indented(example.spouts, 2),
    'bolts:',
    '  - id: "enrich"',
    ...indented(overlaid(['className: "com.acme.EnrichBolt"'], example.bolt), 4),
    ...indented(example.bolts, 2),
    'streams:',
    '  - from: "source"',
    '    to: "enrich"',
    '    grouping:',
    ...indented(example.grouping ?? 'type: SHUFFLE', 6),
    ...indented(example.streams, 2),
  ];
  return `${lines.join('\n')}\n`;
}

/** The files of an example; the first is the one to check. */
export function filesOf(example: Example = {}): Record<string, string> {
  const [name, text] = example.instead ?? ['topology.yaml', topologyText(example)];
  return { [name]: text, ...example.files, ...(example.settings ? { '.storm-flux.yaml': `${example.settings}\n` } : {}) };
}
