// Parts of a source with their nodes, for the rules about how a file is written.
import type { Config } from '../model/config';
import type { Setting } from '../model/setting';
import type { Topology } from '../model/topology';
import type { Entry, Mapping } from '../syntax/nodes';
import type { Pairing } from './origins';

/** A topology's config, with the entry that gives each of its own keys. */
export interface WrittenConfig {
  readonly config: Config;
  readonly entries: ReadonlyMap<string, Entry>;
}

/** The properties of one spout's Kafka consumer. */
export interface WrittenConsumer {
  readonly entries: ReadonlyMap<string, Pairing>;
  /** No class of the user's handles them on their way to the consumer. */
  readonly isDirect: boolean;
  /** Where all that it is given can be read, the builder, and the keys that it has no value of its own for. */
  readonly builder?: { readonly node: Mapping; readonly needs: readonly string[]; readonly isMetron: boolean };
}

/** What a Metron writer gathers before it writes. The tuples stay unacked until then. */
export interface Batch {
  /** `elasticsearch`, `solr` or `hdfs`; for a parser's writer, the sensor's topology. */
  readonly writer: string | Topology;
  /** The writer's settings, if it has any. */
  readonly node: Mapping | undefined;
  readonly size: Setting;
  /** In seconds. */
  readonly timeout: Setting;
}
