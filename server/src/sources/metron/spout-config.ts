import type { KafkaOption, KafkaSource } from '../../model/kafka';
import type { Mapping } from '../../syntax/nodes';
import { optionOf } from '../origins';
import type { WrittenConsumer } from '../written';

export function kafkaOf(spoutConfig: Mapping | undefined, topics: KafkaSource['topics']): KafkaSource {
  const { consumer, options } = splitSpoutConfig(optionsIn(spoutConfig));
  return { client: 'metron', hasSpoutConfig: true, topics, brokers: consumer.get('bootstrap.servers')?.text, consumer, options };
}

export function consumerOf({ entries }: Mapping): WrittenConsumer {
  return { entries, isDirect: true };
}

/** A Metron spout config: its `spout.` keys set the builder, and the rest go to the consumer. */
export function splitSpoutConfig(entries: Iterable<[string, KafkaOption]>): Pick<KafkaSource, 'consumer' | 'options'> {
  const all = [...entries];
  return {
    consumer: new Map(all.filter(([key]) => !key.startsWith('spout.'))),
    options: new Map(all.flatMap(([key, option]) => (key.startsWith('spout.') ? [[key.slice('spout.'.length), option]] : []))),
  };
}

function optionsIn(map: Mapping | undefined): [string, KafkaOption][] {
  return [...(map?.entries.values() ?? [])].map((entry) => [entry.name, optionOf(entry)]);
}
