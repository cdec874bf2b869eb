import type { Starter } from '../../model/framework';
import type { Project } from '../../model/project';
import { StormVersion } from '../../model/version';

/** One or more items of a top-level list, in snippet syntax. */
export interface Part {
  readonly title: string;
  readonly section: 'components' | 'spouts' | 'bolts' | 'streams';
  readonly text: string;
  /** The components that it refers to. */
  readonly needs?: Part;
}

interface Template extends Starter {
  /** The body, after a line with the name. */
  readonly text: string;
}

type PartName =
  | 'kafkaConfig'
  | 'kafkaSpout'
  | 'spout'
  | 'bolt'
  | 'window'
  | 'windowedBolt'
  | 'shellBolt'
  | 'errorTopic'
  | 'errorBolt'
  | 'shuffle'
  | 'fields'
  | 'errorStream';

const part = (title: string, section: Part['section'], text: string, needs?: Part): Part => ({
  title,
  section,
  text: text.trim(),
  needs,
});

const CLIENT_CONFIG = `
- id: "spoutBuilder"
  className: "org.apache.storm.kafka.spout.KafkaSpoutConfig\\$Builder"
  constructorArgs:
    - "\${1:localhost:9092}"
    - ["\${2:orders}"]
  configMethods:
    - name: "setProp"
      args: ["group.id", "\${3:orders-reader}"]
    - name: "setProp"
      args: ["key.deserializer", "org.apache.kafka.common.serialization.StringDeserializer"]
    - name: "setProp"
      args: ["value.deserializer", "org.apache.kafka.common.serialization.StringDeserializer"]
- id: "spoutConfig"
  className: "org.apache.storm.kafka.spout.KafkaSpoutConfig"
  constructorArgs:
    - ref: "spoutBuilder"`;

const OLD_CONFIG = `
- id: "zkHosts"
  className: "org.apache.storm.kafka.ZkHosts"
  constructorArgs: ["\${1:localhost:2181}"]
- id: "spoutConfig"
  className: "org.apache.storm.kafka.SpoutConfig"
  constructorArgs:
    - ref: "zkHosts"
    - "\${2:orders}"
    - "/kafka-offsets"
    - "\${3:orders-reader}"`;

/** Storm refuses a window whose length and slide add up to more than the message timeout. */
const windowWithin = (timeoutSecs: number): string => {
  const slide = Math.max(1, Math.min(5, Math.floor(timeoutSecs / 3)));
  return `
- id: "windowLength"
  className: "org.apache.storm.topology.base.BaseWindowedBolt\\$Duration"
  constructorArgs: [\${1:${2 * slide}}, "SECONDS"]
- id: "windowSlide"
  className: "org.apache.storm.topology.base.BaseWindowedBolt\\$Duration"
  constructorArgs: [\${2:${slide}}, "SECONDS"]`;
};

const WINDOWED_BOLT = `
- id: "\${1:window}"
  className: "\${2:com.acme.WindowBolt}"
  configMethods:
    - name: "withWindow"
      args: [ref: "windowLength", ref: "windowSlide"]`;

const SHELL_BOLT = `
- id: "\${1:split}"
  className: "org.apache.storm.flux.wrappers.bolts.FluxShellBolt"
  constructorArgs:
    - ["\${2:python3}", "\${3:split.py}"]
    - ["\${4:word}"]`;

const ERROR_TOPIC = `
- id: "errorProducer"
  className: "java.util.Properties"
  configMethods:
    - name: "put"
      args: ["bootstrap.servers", "\${1:localhost:9092}"]
    - name: "put"
      args: ["key.serializer", "org.apache.kafka.common.serialization.StringSerializer"]
    - name: "put"
      args: ["value.serializer", "org.apache.kafka.common.serialization.StringSerializer"]
- id: "errorTopic"
  className: "org.apache.storm.kafka.bolt.selector.DefaultTopicSelector"
  constructorArgs: ["\${2:errors}"]`;

const ERROR_BOLT = `
- id: "\${1:errors}" # writes each tuple's "key" and "message" fields
  className: "org.apache.storm.kafka.bolt.KafkaBolt"
  configMethods:
    - name: "withProducerProperties"
      args: [ref: "errorProducer"]
    - name: "withTopicSelector"
      args: [ref: "errorTopic"]`;

const vertex = (id: string, className: string): string =>
  `- id: "\${1:${id}}"\n  className: "\${2:${className}}"\n  parallelism: \${3:1}`;
const stream = (from: string, to: string, grouping = 'type: SHUFFLE'): string =>
  `- from: "\${1:${from}}"\n  to: "\${2:${to}}"\n  grouping:\n    ${grouping}`;

/** storm-kafka-client has a builder that Flux can use from 1.1.2; before that, storm-kafka is the one. */
export function parts(version: StormVersion | undefined, timeoutSecs = Infinity): Record<PartName, Part> {
  const isOld = version?.isIn({ before: '1.1.2' });
  const kafkaSpout = `- id: "\${1:source}"\n  className: "org.apache.storm.kafka${isOld ? '' : '.spout'}.KafkaSpout"\n  constructorArgs:\n    - ref: "spoutConfig"\n  parallelism: \${2:1}`;
  const kafkaConfig = part('Kafka spout config', 'components', isOld ? OLD_CONFIG : CLIENT_CONFIG);
  const window = part('Window length and slide', 'components', windowWithin(timeoutSecs));
  const errorTopic = part('Kafka error topic', 'components', ERROR_TOPIC);
  return {
    kafkaConfig,
    window,
    errorTopic,
    spout: part('Spout', 'spouts', vertex('source', 'com.acme.OrderSpout')),
    kafkaSpout: part('Kafka spout', 'spouts', kafkaSpout, kafkaConfig),
    bolt: part('Bolt', 'bolts', vertex('enrich', 'com.acme.EnrichBolt')),
    windowedBolt: part('Windowed bolt', 'bolts', WINDOWED_BOLT, window),
    shellBolt: part('Shell bolt', 'bolts', SHELL_BOLT),
    errorBolt: part('Kafka error bolt', 'bolts', ERROR_BOLT, errorTopic),
    shuffle: part('Shuffle stream', 'streams', stream('source', 'enrich')),
    fields: part('Fields stream', 'streams', stream('source', 'count', 'type: FIELDS\n    args: ["${3:word}"]')),
    errorStream: part(
      'Error stream',
      'streams',
      stream('enrich', 'errors', 'type: LOCAL_OR_SHUFFLE\n    streamId: "${3:errors}"'),
    ),
  };
}

/** Whole topologies, in snippet syntax. */
export function templates(version: StormVersion | undefined): Template[] {
  const all = parts(version);
  const to = (id: string): Part => part('', 'streams', stream('source', id));
  const words = part('', 'spouts', vertex('source', 'org.apache.storm.testing.TestWordSpout'));
  const counter = part('', 'bolts', vertex('count', 'org.apache.storm.testing.TestWordCounter'));
  return [
    topologyOf('word count', 'word-count', 1000, [words, counter, all.fields]),
    topologyOf('Kafka spout', 'orders', 1000, [all.kafkaConfig, all.kafkaSpout, all.bolt, all.shuffle]),
    topologyOf('windowed bolt', 'windows', 50_000, [all.window, all.spout, all.windowedBolt, to('window')]),
    topologyOf('shell bolt', 'multilang', 1000, [all.spout, all.shellBolt, to('split')]),
    topologyOf('error stream to Kafka', 'orders', 1000, [
      all.errorTopic,
      all.spout,
      all.bolt,
      all.errorBolt,
      all.shuffle,
      all.errorStream,
    ]),
  ];
}

/** Those, and the frameworks' own, for a file at a path. */
export function templatesAt(path: string, project: Project): Template[] {
  const { facts, frameworks } = project.contextOf(path);
  const starters = frameworks.flatMap((framework) => framework.startersAt?.(path, project) ?? []);
  return [...templates(facts.stormVersion), ...starters.map(templateOf)];
}

function templateOf({ title, name, body }: Starter): Template {
  return { title, name, text: renumbered(`name: "\${1:${name}}"\n\n${body}`), body: renumbered(body) };
}

function topologyOf(title: string, name: string, pending: number, members: readonly Part[]): Template {
  const sections = [...new Set(members.map(({ section }) => section))].map((section) => {
    const items = members.filter((member) => member.section === section).map(({ text }) => text);
    return `${section}:\n${items.join('\n').replace(/^/gm, '  ')}`;
  });
  const config = `config:\n  topology.workers: 1\n  topology.message.timeout.secs: 30\n  # For each spout task. It must exceed what any window or batch holds.\n  topology.max.spout.pending: ${pending}`;
  const body = `${[config, ...sections].join('\n\n')}\n`;
  return templateOf({ title, name, body });
}

/** Numbers the fields from top to bottom. An id shares its number with the streams' ends, so that they are typed once. */
function renumbered(snippet: string): string {
  const numbers = new Map<string | number, number>();
  return snippet.replace(/(\b(?:id|from|to): ")?\$\{\d:([^}]*)\}/g, (_, idKey: string | undefined, value: string, at: number) => {
    const field = idKey ? value : at;
    if (!numbers.has(field)) numbers.set(field, numbers.size + 1);
    return `${idKey ?? ''}\${${numbers.get(field)}:${value}}`;
  });
}
