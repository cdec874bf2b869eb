import { ACKERS, Config, WORKERS } from '../../model/config';
import type { Context } from '../../model/context';
import type { KafkaSource } from '../../model/kafka';
import type { Setting } from '../../model/setting';
import { sizeOf, type Stream, type Topology, type Vertex } from '../../model/topology';
import { asMap, child, isNull, stringOf, type Entry, type Mapping, type Node } from '../../syntax/nodes';
import type { Span } from '../../syntax/source';
import { optionsIn, splitSpoutConfig } from './spout-config';

export interface Sensor {
  readonly name: string;
  readonly node: Mapping;
}

/** A file holds one sensor's parser config, named after the file, or a map of them by name. */
export function sensorsIn(root: Node | undefined): Sensor[] {
  const map = asMap(root);
  if (map?.entries.has('parserClassName')) return [{ name: map.span.file.name.replace(/\.json$/i, ''), node: map }];
  return [...(map?.entries.values() ?? [])].flatMap(({ name, value }) =>
    value.kind === 'map' && value.entries.has('parserClassName') ? { name, node: value } : [],
  );
}

/** The topology that Metron's ParserTopologyBuilder makes for a sensor. */
export function sensorTopology({ name, node }: Sensor, context: Context): Topology {
  const anchor = (node.entries.get('stormConfig') ?? node.entries.get('parserClassName'))?.key.span ?? node.span;
  const config = configOf(node, context);
  const vertex = (id: string, prefix: string, kafka?: KafkaSource): Vertex => {
    const parallelism = countOf(node, `${prefix}Parallelism`);
    const numTasks = countOf(node, `${prefix}NumTasks`);
    const at: Span = (parallelism.entry ?? numTasks.entry)?.key.span ?? anchor;
    // With no tasks, Metron leaves the error writer out.
    const deployed = prefix !== 'errorWriter' || numTasks.value !== 0;
    const kind = kafka ? 'spout' : 'bolt';
    return {
      id,
      kind,
      className: undefined,
      anchor: at,
      node,
      parallelism,
      numTasks,
      deployed,
      kafka,
      ...sizeOf(parallelism, numTasks, config),
    };
  };
  const stream = (from: string, to: string, streamId: string): Stream => ({
    from,
    to,
    streamId,
    grouping: 'LOCAL_OR_SHUFFLE',
    fields: [],
    node,
  });
  return {
    name,
    anchor,
    config,
    facts: context.facts,
    complete: !node.partial,
    windows: [],
    vertices: [
      vertex('kafkaSpout', 'spout', kafkaOf(name, node)),
      vertex('parserBolt', 'parser'),
      vertex('errorMessageWriter', 'errorWriter'),
    ],
    streams: [stream('kafkaSpout', 'parserBolt', 'default'), stream('parserBolt', 'errorMessageWriter', 'error')],
  };
}

function configOf(sensor: Mapping, context: Context): Config {
  const stormConfig = child(sensor, 'stormConfig');
  const entries = new Map<string, Entry>(asMap(stormConfig)?.entries);
  for (const [field, key] of [
    ['numWorkers', WORKERS],
    ['numAckers', ACKERS],
  ] as const) {
    const entry = sensor.entries.get(field);
    const value = integerOf(entry?.value);
    // Jackson converts "4" for these two fields, so Storm sees a number.
    if (entry?.value.kind === 'scalar' && value !== undefined)
      entries.set(key, { ...entry, name: key, value: { ...entry.value, type: 'integer', value } });
    else if (entry && !isNull(entry.value))
      entries.set(key, { ...entry, name: key, value: { kind: 'unknown', span: entry.value.span, placeholders: [] } });
  }
  const complete = !sensor.partial && stormConfig?.kind !== 'unknown';
  return new Config({ entries, uncertain: new Set(), complete, owner: sensor, path: ['stormConfig'] }, context);
}

function countOf(sensor: Mapping, name: string): Setting {
  const entry = sensor.entries.get(name);
  return { name, entry, value: entry ? integerOf(entry.value) : sensor.partial ? undefined : 1, owner: sensor, path: [name] };
}

function integerOf(node: Node | undefined): number | undefined {
  const value = Math.trunc(Number(stringOf(node) || NaN));
  return Number.isSafeInteger(value) ? value : undefined;
}

function kafkaOf(sensorName: string, sensor: Mapping): KafkaSource {
  const given = child(sensor, 'sensorTopic');
  const node = given && !isNull(given) ? given : child(sensor, 'parserClassName');
  const name = node === given ? stringOf(given) : sensorName;
  const { consumer, options } = splitSpoutConfig(optionsIn(asMap(child(sensor, 'spoutConfig'))));
  const topics = node && name && !name.startsWith('/') ? [{ name, node }] : undefined;
  return { client: 'metron', topics, brokers: stringOf(consumer.get('bootstrap.servers')?.value), consumer, options };
}
