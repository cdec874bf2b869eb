import { itemsOf, stringOf, type Node } from '../syntax/nodes';
import type { StormVersion, VersionRange } from './version';

/** A consumer property or spout option, with the node that names it. */
export interface KafkaOption {
  readonly name: Node;
  readonly value: Node;
}

export interface KafkaSource {
  /** Absent when the spout subscribes by pattern, or names a topic that we cannot see. */
  readonly topics: readonly { readonly name: string; readonly node: Node }[] | undefined;
  readonly brokers: string | undefined;
  /** What reaches the Kafka consumer. */
  readonly consumer: ReadonlyMap<string, KafkaOption>;
  /** The builder's settings, by property name: `maxUncommittedOffsets`. */
  readonly options: ReadonlyMap<string, KafkaOption>;
  readonly client: 'storm-kafka-client' | 'storm-kafka' | 'metron';
}

/** In these, KafkaSpout subscribes and the consumer group assigns. Other versions deal the partitions out themselves. */
const SUBSCRIBING: readonly VersionRange[] = [{ before: '1.0.6' }, { from: '1.1.0', before: '1.1.2' }];

/** Whether a spout's topics are shared out together or each alone. Nothing for an assignor that we do not know. */
export function assignmentOf({ consumer }: KafkaSource, version: StormVersion | undefined): 'pooled' | 'by-topic' | undefined {
  if (!SUBSCRIBING.some((range) => version?.isIn(range))) return 'pooled';
  const strategy = consumer.get('partition.assignment.strategy');
  const assignor = strategy && (stringOf(itemsOf(strategy.value)[0] ?? strategy.value) ?? '').split(',')[0]?.trim();
  if (!strategy || assignor === 'org.apache.kafka.clients.consumer.RangeAssignor') return 'by-topic';
  return assignor === 'org.apache.kafka.clients.consumer.RoundRobinAssignor' ? 'pooled' : undefined;
}
