import type { Mapping, Tree } from '../syntax/nodes';
import type { SourceFile } from '../syntax/source';
import type { Classpath } from './classes';
import type { Observation } from './observation';
import type { StormVersion } from './version';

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
  /** The cluster's storm.yaml, as far as the user has declared it. Later maps win. */
  readonly clusterConfig: readonly Mapping[];
}

/** Everything outside a file that decides how it is read and judged. */
export interface Context {
  readonly facts: Facts;
  /** The facts without those that a cluster or snapshot supplies. */
  readonly declared: Facts;
  readonly observation: Observation | undefined;
  /** A snapshot from when the topology was healthy. */
  readonly baseline: Observation | undefined;
  readonly thresholds: { readonly warning: number; readonly critical: number };
  /** Spouts and bolts that the planner must not resize. */
  readonly pinned: readonly string[];
  /** Declared tuples out for each tuple in, by BOLT or BOLT:STREAM. */
  readonly fanOut: ReadonlyMap<string, number>;
  /** The properties file given to Flux with --filter. */
  readonly filter: SourceFile | undefined;
  readonly environment: Readonly<Record<string, string | undefined>> | undefined;
  readonly severities: ReadonlyMap<string, Severity | 'off'>;
  readonly profile: string | undefined;
  /** The project's settings file, which may not exist yet. Fixes record facts there. */
  readonly settings: Tree;
}

/** The disk and the editor's buffers, as the core sees them. The entry points supply it. */
export interface Project {
  /** The same object until the text changes. */
  read(path: string): SourceFile | undefined;
  contextOf(path: string): Context;
  findInclude(includer: string, file: string, isResource: boolean): SourceFile | undefined;
  classpathOf(path: string): Classpath;
  /** The files of the project that holds `path` whose names match. */
  filesNear(path: string, name: RegExp): readonly string[];
  isDeclaredSpoutConfig(path: string): boolean;
  /** The project as it would be with these files changed. */
  withFiles(files: readonly SourceFile[]): Project;
}
