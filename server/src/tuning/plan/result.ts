import type { Change, Setting } from '../../model/setting';
import type { SizedVertex, Topology } from '../../model/topology';
import type { StatedGoal } from './goal';
import type { Restriction } from './restrictions';

export interface Count {
  readonly executors: number;
  readonly tasks: number;
}

/** The threads in each task of a bolt that does its work on threads of its own. */
export interface Threads {
  readonly setting: Setting;
  readonly before: number;
  readonly after: number;
}

export interface PlannedComponent {
  readonly vertex: SizedVertex;
  /** What runs, where a cluster says so; otherwise what the files say. */
  readonly before: Count;
  readonly after: Count;
  readonly latencyMs: number | undefined;
  /** The tuples that it handles for each one that the spouts emit. */
  readonly tuplesPerInput: number;
  /** The throughput at which its busiest executor is never idle. */
  readonly ceiling: number;
  readonly restriction: Restriction | undefined;
  readonly threads: Threads | undefined;
}

export interface Totals {
  /** Tuples a second from the spouts, with the bottleneck fully used. */
  readonly throughput: number;
  readonly workers: number | undefined;
  readonly ackers: number | undefined;
  readonly pending: number | undefined;
  readonly timeoutSeconds: number | undefined;
}

/** A plan before it is put into changes and words. */
export interface Draft {
  readonly topology: Topology;
  readonly goal: StatedGoal;
  readonly components: readonly PlannedComponent[];
  readonly before: Totals;
  readonly after: Totals;
  /** What saturates first once the plan runs. */
  readonly bottleneck: PlannedComponent | 'cores' | 'ackers';
  /** Nothing when there is no target. */
  readonly reached: boolean | undefined;
}

export interface Plan extends Draft {
  /** Among them may be some that the source cannot make. */
  readonly changes: readonly Change[];
  readonly notes: readonly string[];
}
