import { KeyCatalogue } from './catalogue';
import type { Observation } from './observation';
import type { Value } from './setting';
import { StormVersion } from './version';

export const SEVERITIES = ['error', 'warning', 'info', 'hint'] as const;
export type Severity = (typeof SEVERITIES)[number];

/** What is known about where a topology runs, from the project's settings, flags or a cluster. */
export interface Facts {
  readonly stormVersion?: StormVersion;
  readonly machines?: number;
  /** On each machine. */
  readonly cores?: number;
  readonly scheduler?: 'default' | 'resource-aware';
  readonly partitions: ReadonlyMap<string, number>;
  /** Execute latency in milliseconds, by bolt id. */
  readonly latencies: ReadonlyMap<string, number>;
  /** The cluster's storm.yaml, as far as the user has declared it. */
  readonly clusterConfig: ReadonlyMap<string, Value>;
}

/** Everything outside a topology that decides how it is judged, whether or not a file describes it. */
export interface Context {
  readonly facts: Facts;
  /** The facts without those that a cluster or snapshot supplies. */
  readonly declared: Facts;
  readonly keys: KeyCatalogue;
  readonly observation: Observation | undefined;
  /** A snapshot from when the topology was healthy. */
  readonly baseline: Observation | undefined;
  readonly thresholds: { readonly warning: number; readonly critical: number };
  /** Spouts and bolts that the planner must not resize. */
  readonly pinned: readonly string[];
  /** Declared tuples out for each tuple in, by BOLT or BOLT:STREAM. */
  readonly fanOut: ReadonlyMap<string, number>;
  readonly severities: ReadonlyMap<string, Severity | 'off'>;
}
