import type { KeyCatalogue } from '../model/catalogue';
import { Config } from '../model/config';
import type { KafkaSource } from '../model/kafka';
import type { Topology } from '../model/topology';
import type { Entry, Mapping } from '../syntax/nodes';
import type { Document } from './document';
import type { FluxTopology } from './flux/topology';
import type { Batch } from './metron/batches';
import type { Pairing } from './origins';
import type { Writer } from './writer';

/** What the files of one source yield. */
export interface Source {
  /** The main file, then the files that it includes. */
  readonly documents: readonly Document[];
  readonly topologies: readonly Topology[];
  /** What a file gives of topologies that are described elsewhere. It is checked, but not planned or drawn. */
  readonly parts?: readonly Topology[];
  readonly writer: Writer;
  /** The context's keys, with those that the files themselves bring. */
  readonly keys?: KeyCatalogue;
  /** The Kafka settings of each spout, or those of a spout config that stands alone. */
  readonly kafkas: readonly KafkaSource[];
  /** These are for the rules about how a file is written. */
  readonly configs?: readonly WrittenConfig[];
  readonly consumers?: readonly WrittenConsumer[];
  readonly batches?: readonly Batch[];
  readonly spoutConfigs?: readonly Mapping[];
  readonly flux?: FluxTopology;
}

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
