import { ACKERS, Config, WORKERS } from '../../model/config';
import type { Context } from '../../model/context';
import type { KafkaSource } from '../../model/kafka';
import type { Setting, Value } from '../../model/setting';
import { sizeOf, type Topology, type Vertex } from '../../model/topology';
import { asMap, child, headOf, isNull, stringOf, type Entry, type Mapping } from '../../syntax/nodes';
import { plainValueOf } from '../origins';
import { settingOf, takesKeys } from '../slots';
import { integerOf, PARSER_BOLT } from './batches';
import { kafkaOf } from './spout-config';

export interface Sensor {
  readonly name: string;
  readonly node: Mapping;
}

/** The fields that overrule a key of `stormConfig`. */
const FIELDS = { [WORKERS]: 'numWorkers', [ACKERS]: 'numAckers' };

/** The topology that Metron's ParserTopologyBuilder makes for a sensor. */
export function sensorTopology(sensor: Sensor, context: Context): Topology {
  const { name, node } = sensor;
  const anchor = (node.entries.get('stormConfig') ?? node.entries.get('parserClassName'))?.key.span ?? node.span;
  const config = configOf(sensor, context);
  const vertex = (id: string, prefix: string, kafka?: KafkaSource): Vertex => {
    const [parallelism, numTasks] = [countOf(sensor, `${prefix}Parallelism`), countOf(sensor, `${prefix}NumTasks`)];
    const origins = [parallelism, numTasks].flatMap(({ origin }) => origin ?? []);
    return {
      id,
      kind: kafka ? 'spout' : 'bolt',
      className: undefined,
      anchor: origins[0]?.key ?? anchor,
      spans: origins.map(({ value }) => value),
      parallelism,
      numTasks,
      // With no tasks, Metron leaves the error writer out.
      deployed: prefix !== 'errorWriter' || numTasks.value !== 0,
      kafka,
      ...sizeOf(parallelism, numTasks, config),
    };
  };
  const vertices = [
    vertex('kafkaSpout', 'spout', kafkaOf(asMap(child(node, 'spoutConfig')), topicsOf(sensor))),
    vertex(PARSER_BOLT, 'parser'),
    vertex('errorMessageWriter', 'errorWriter'),
  ];
  const shuffled = { grouping: 'LOCAL_OR_SHUFFLE', fields: [], anchor: headOf(node) };
  const streams = [
    { ...shuffled, from: 'kafkaSpout', to: PARSER_BOLT, streamId: 'default' },
    { ...shuffled, from: PARSER_BOLT, to: 'errorMessageWriter', streamId: 'error' },
  ];
  return { name, anchor, config, facts: context.facts, vertices, streams, windows: [], complete: !node.partial };
}

/** The entry that gives each config key. */
export function configEntriesOf({ node }: Sensor): Map<string, Entry> {
  const entries = new Map(asMap(child(node, 'stormConfig'))?.entries);
  for (const [key, field] of Object.entries(FIELDS)) {
    const entry = node.entries.get(field);
    if (entry && !isNull(entry.value)) entries.set(key, entry);
  }
  return entries;
}

function configOf(sensor: Sensor, context: Context): Config {
  const { name, node } = sensor;
  const path = [name, 'stormConfig'];
  const settings = new Map<string, Setting<Value>>();
  // Jackson converts "4" for a field, so Storm sees a number.
  for (const [key, entry] of configEntriesOf(sensor))
    settings.set(key, settingOf([...path, key], entry.name === key ? plainValueOf(entry.value) : integerOf(entry.value), entry));
  const complete = !node.partial && child(node, 'stormConfig')?.kind !== 'unknown';
  return new Config({ settings, uncertain: new Set(), complete, isEditable: takesKeys(node, 'stormConfig'), path }, context);
}

function countOf({ name, node }: Sensor, field: string): Setting {
  const entry = node.entries.get(field);
  return settingOf([name, field], entry ? integerOf(entry.value) : node.partial ? undefined : 1, entry, node);
}

function topicsOf(sensor: Sensor): KafkaSource['topics'] {
  const given = child(sensor.node, 'sensorTopic');
  const node = given && !isNull(given) ? given : child(sensor.node, 'parserClassName');
  const name = node === given ? stringOf(given) : sensor.name;
  return name && !name.startsWith('/') ? [{ name, at: node?.span }] : undefined;
}
