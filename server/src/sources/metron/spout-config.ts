import type { KafkaOption, KafkaSource } from '../../model/kafka';
import { parseJson } from '../../syntax/json';
import type { Mapping } from '../../syntax/nodes';
import { SourceFile } from '../../syntax/source';
import { documentOf } from '../document';
import { optionOf } from '../origins';
import { SlotWriter } from '../slot-writer';
import type { Source } from '../source';

export function readSpoutConfig(file: SourceFile): Source {
  const document = documentOf(parseJson(file), 'spoutConfig');
  const spoutConfigs = document.map ? [document.map] : [];
  const kafkas = spoutConfigs.map((map) => kafkaOf(map, undefined));
  return { documents: [document], topologies: [], kafkas, spoutConfigs, writer: new SlotWriter([document]) };
}

export function kafkaOf(spoutConfig: Mapping | undefined, topics: KafkaSource['topics']): KafkaSource {
  const { consumer, options } = splitSpoutConfig(optionsIn(spoutConfig));
  return { client: 'metron', hasSpoutConfig: true, topics, brokers: consumer.get('bootstrap.servers')?.text, consumer, options };
}

/** A Metron spout config: its `spout.` keys set the builder, and the rest go to the consumer. */
export function splitSpoutConfig(entries: Iterable<[string, KafkaOption]>): Pick<KafkaSource, 'consumer' | 'options'> {
  const all = [...entries];
  return {
    consumer: new Map(all.filter(([key]) => !key.startsWith('spout.'))),
    options: new Map(all.flatMap(([key, option]) => (key.startsWith('spout.') ? [[key.slice('spout.'.length), option]] : []))),
  };
}

export function optionsIn(map: Mapping | undefined): [string, KafkaOption][] {
  return [...(map?.entries.values() ?? [])].map(({ name, key, value }) => [name, optionOf(key, value)]);
}
