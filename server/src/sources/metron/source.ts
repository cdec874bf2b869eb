import type { Context } from '../../model/context';
import { parseJson } from '../../syntax/json';
import { asMap, child, lacks, type Mapping } from '../../syntax/nodes';
import { SourceFile } from '../../syntax/source';
import { documentOf, sectionOf } from '../document';
import { SlotWriter } from '../slot-writer';
import type { Slot } from '../slots';
import type { Source } from '../source';
import { batchOf } from './batches';
import { configEntriesOf, sensorTopology, type Sensor } from './sensor';
import { consumerOf, kafkaOf } from './spout-config';

const KAFKA_WRITER_BATCH = 15;

export function readSensors(file: SourceFile, context: Context): Source {
  const tree = parseJson(file);
  const map = asMap(tree.root);
  const sensors = sensorsIn(map).map((sensor) => ({ ...sensor, topology: sensorTopology(sensor, context) }));
  const spoutConfigs = sensors.flatMap(({ node }) => asMap(child(node, 'spoutConfig')) ?? []);
  const sections = [
    ...sensors.map(({ node }) => sectionOf('sensor', node)),
    ...spoutConfigs.map((config) => sectionOf('spoutConfig', config)),
  ];
  const documents = [{ ...tree, sections, map }];
  return {
    documents,
    topologies: sensors.map(({ topology }) => topology),
    writer: new SlotWriter(documents, (path) => slotIn(sensors, path)),
    kafkas: sensors.flatMap(({ topology }) => topology.vertices.flatMap(({ kafka }) => kafka ?? [])),
    configs: sensors.map((sensor) => ({ config: sensor.topology.config, entries: configEntriesOf(sensor) })),
    batches: sensors.map(({ node, topology }) =>
      batchOf(topology, child(node, 'parserConfig'), lacks(node, 'writerClassName') ? KAFKA_WRITER_BATCH : undefined),
    ),
    consumers: spoutConfigs.map(consumerOf),
    spoutConfigs,
  };
}

/** A file holds one sensor's parser config, named after the file, or a map of them by name. */
function sensorsIn(map: Mapping | undefined): Sensor[] {
  if (map?.entries.has('parserClassName')) return [{ name: map.span.file.name.replace(/\.json$/i, ''), node: map }];
  return [...(map?.entries.values() ?? [])].flatMap(({ name, value }) =>
    value.kind === 'map' && value.entries.has('parserClassName') ? { name, node: value } : [],
  );
}

/** A path is a sensor's name, and then a field, or `stormConfig` and a key. */
function slotIn(sensors: readonly Sensor[], [name, ...keys]: readonly string[]): Slot | undefined {
  const [sensor, [field = '', key]] = [sensors.find((each) => each.name === name), keys];
  if (!sensor) return undefined;
  return {
    owner: sensor.node,
    keys,
    entry: key === undefined ? sensor.node.entries.get(field) : configEntriesOf(sensor).get(key),
  };
}

export function readSpoutConfig(file: SourceFile): Source {
  const document = documentOf(parseJson(file), 'spoutConfig');
  const spoutConfigs = document.map ? [document.map] : [];
  const kafkas = spoutConfigs.map((map) => kafkaOf(map, undefined));
  return {
    documents: [document],
    topologies: [],
    kafkas,
    consumers: spoutConfigs.map(consumerOf),
    spoutConfigs,
    writer: new SlotWriter([document]),
  };
}
