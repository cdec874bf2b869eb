import type { Context, Severity } from '../model/context';
import type { KafkaSource } from '../model/kafka';
import type { Topology } from '../model/topology';
import type { VersionRange } from '../model/version';
import type { Analysis } from '../sources/analysis';
import type { Document } from '../sources/document';
import type { FluxTopology } from '../sources/flux/topology';
import type { Recorder } from '../sources/record';
import type { WrittenConfig, WrittenConsumer } from '../sources/written';
import type { Step, Writer } from '../sources/writer';
import type { Mapping } from '../syntax/nodes';
import type { Span } from '../syntax/source';

/** A rule is its name, its documentation and its check. The examples are shown on its page and run as tests. */
export interface Rule {
  readonly name: string;
  /** The usual severity; a problem may state its own. */
  readonly severity: Severity;
  readonly summary: string;
  readonly why: string;
  /** Its hints ask for a fact that one answer settles for the whole project. */
  readonly asksForFact?: boolean;
  readonly bad: Example;
  readonly good: Example;
  /** Checks each file of any kind that takes part in an analysis. */
  document?(document: Document, analysis: Analysis): Iterable<Problem>;
  /** These two check what will run, whichever source it comes from. They see no nodes and make no edits. */
  topology?(topology: Topology, surroundings: Surroundings): Iterable<Problem>;
  kafka?(kafka: KafkaSource, surroundings: Surroundings): Iterable<Problem>;
  config?(config: WrittenConfig, analysis: Analysis): Iterable<Problem>;
  consumer?(consumer: WrittenConsumer, analysis: Analysis): Iterable<Problem>;
  flux?(flux: FluxTopology, analysis: Analysis): Iterable<Problem>;
  spoutConfig?(config: Mapping, analysis: Analysis): Iterable<Problem>;
}

/** A topology that no file describes has only a context. */
export interface Surroundings {
  readonly context: Context;
  readonly writer?: Writer;
  readonly recorder?: Recorder;
}

export interface Problem {
  /** Nothing where no file states what it is about. */
  readonly at: Span | undefined;
  readonly message: string;
  readonly severity?: Severity;
  /** The versions on which this is a fault. With no version known, it is reported as a warning that names them. */
  readonly only?: VersionRange & {
    /** Whose versions they are, if not Storm's. A rule names another's only when that version is not known. */
    readonly product?: string;
  };
  readonly related?: readonly Related[];
  /** The text has no effect, so editors fade it. */
  readonly inert?: boolean;
  /** It says that something was left unchecked, so the command must not pass. */
  readonly unchecked?: boolean;
  /** Other problems with the same value are its consequences, and are folded into it. */
  readonly isCause?: boolean;
  /** Computed only when asked for. A fix that cannot be made here is left out with `undefined`. */
  readonly fixes?: () => readonly (Fix | Question | undefined)[];
}

export interface Related {
  readonly at: Span;
  readonly message: string;
}

export interface Fix {
  readonly title: string;
  readonly steps: readonly Step[];
  /** It is meant to change nothing that runs. The gate checks that. */
  readonly safe: boolean;
  /** It is right only under a condition that the user must judge, so it is never applied unasked. */
  readonly conditional?: boolean;
}

/** A fix that needs a number from the user. */
export interface Question {
  readonly title: string;
  readonly prompt: string;
  readonly fractional?: boolean;
  readonly steps: (answer: number) => readonly Step[] | undefined;
}

/** Changes to a small clean topology, in which the spout `source` feeds the bolt `enrich`. Each is YAML text. */
export interface Example {
  /** `null` leaves the name out. */
  readonly name?: string | null;
  /** Entries that are added to the config, or replace those with the same key. */
  readonly config?: string;
  /** Further top-level keys. */
  readonly top?: string;
  /** Further keys of the spout and of the bolt. */
  readonly spout?: string;
  readonly bolt?: string;
  readonly grouping?: string;
  /** Further list items. */
  readonly spouts?: string;
  readonly bolts?: string;
  readonly streams?: string;
  /** Makes the spout read the topic `orders`; these are further keys of its KafkaSpoutConfig builder. */
  readonly kafka?: string;
  /** A whole file, under its name, to check in place of the topology. */
  readonly instead?: readonly [name: string, text: string];
  readonly files?: Readonly<Record<string, string>>;
  readonly settings?: string;
}

export function fix(title: string, steps: readonly Step[] | undefined): Fix | undefined {
  return steps?.length ? { title, steps, safe: false } : undefined;
}

export function safeFix(title: string, steps: readonly Step[] | undefined): Fix | undefined {
  return steps?.length ? { title, steps, safe: true } : undefined;
}
