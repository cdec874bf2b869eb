import type { KeyCatalogue } from '../model/catalogue';
import type { KafkaSource } from '../model/kafka';
import type { Topology } from '../model/topology';
import type { Mapping } from '../syntax/nodes';
import type { Document } from './document';
import type { FluxTopology } from './flux/topology';
import type { Writer } from './writer';
import type { Batch, WrittenConfig, WrittenConsumer } from './written';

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
