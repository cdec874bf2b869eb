import type { Span } from '../syntax/source';
import type { Origin } from './setting';
import type { StormVersion, VersionRange } from './version';

/** A consumer property or spout option. */
export interface KafkaOption {
  /** Nothing for a value that is empty, unknown, a list or a map. */
  readonly text: string | undefined;
  /** Of a list, the first item. */
  readonly first?: string;
  readonly origin?: Origin;
}

export interface KafkaSource {
  /** Absent when the spout subscribes by pattern, or names a topic that we cannot see. */
  readonly topics: readonly { readonly name: string; readonly at?: Span }[] | undefined;
  readonly brokers: string | undefined;
  /** What reaches the Kafka consumer. */
  readonly consumer: ReadonlyMap<string, KafkaOption>;
  /** The builder's settings, by property name: `maxUncommittedOffsets`. */
  readonly options: ReadonlyMap<string, KafkaOption>;
  readonly client: 'storm-kafka-client' | 'storm-kafka' | 'metron';
  /** It is set up by a Metron spout config, not by calls to a builder. */
  readonly hasSpoutConfig?: boolean;
}

/** In these, KafkaSpout subscribes and the consumer group assigns. Other versions deal the partitions out themselves. */
const SUBSCRIBING: readonly VersionRange[] = [{ before: '1.0.6' }, { from: '1.1.0', before: '1.1.2' }];

/** Whether a spout's topics are shared out together or each alone. Nothing for an assignor that we do not know. */
export function assignmentOf({ consumer }: KafkaSource, version: StormVersion | undefined): 'pooled' | 'by-topic' | undefined {
  if (!SUBSCRIBING.some((range) => version?.isIn(range))) return 'pooled';
  const strategy = consumer.get('partition.assignment.strategy');
  const assignor = (strategy?.first ?? strategy?.text)?.split(',')[0]?.trim();
  if (!strategy || assignor === 'org.apache.kafka.clients.consumer.RangeAssignor') return 'by-topic';
  return assignor === 'org.apache.kafka.clients.consumer.RoundRobinAssignor' ? 'pooled' : undefined;
}

export function guaranteeOf({ options }: KafkaSource): string | undefined {
  const option = options.get('processingGuarantee');
  return option ? option.text : 'AT_LEAST_ONCE';
}
