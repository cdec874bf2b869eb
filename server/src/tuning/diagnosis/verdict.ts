import type { Context } from '../../model/context';
import type { Measurements } from '../../model/measurements';
import type { Topology } from '../../model/topology';

export type VerdictKind =
  | 'healthy'
  | 'data-spike'
  | 'too-few-executors'
  | 'slow-external-system'
  | 'skew'
  | 'back-pressure'
  | 'throttled'
  | 'starved-window'
  | 'timeouts'
  | 'exceptions'
  | 'explicit-failures'
  | 'too-few-ackers'
  | 'saturated-supervisors'
  | 'over-allocated-supervisors'
  | 'cannot-tell';

export type Doubt = 'just-started' | 'not-active' | 'no-traffic' | 'no-baseline' | 'asynchronous-bolt' | 'unexplained-lag';

export interface Verdict {
  readonly kind: VerdictKind;
  /** Why we cannot tell. */
  readonly reason?: Doubt;
  /** The spout or bolt that it is about. */
  readonly component?: string;
  /** The bolt whose fault leads to this one. */
  readonly cause?: string;
  /** For skew: tuples keep to their sender's worker, and the sender is not in every worker. */
  readonly isFromPlacement?: boolean;
  /** Plain sentences. They may quote the cluster. */
  readonly evidence: string;
  readonly action: string;
  /** For a healthy topology: the multiple of today's traffic that saturates it. */
  readonly headroom?: number;
  readonly logUrl?: string;
}

/** What every part of the diagnosis looks at. */
export interface Observed {
  readonly topology: Topology;
  readonly context: Context;
  readonly measurements: Measurements;
}

/** The capacity from which a bolt is reported. */
export function busyFrom({ thresholds }: Context): number {
  return Math.min(thresholds.warning, thresholds.critical);
}

/** A setting that the topology runs with. */
export function runningNumber({ config }: Measurements, key: string): number | undefined {
  const value = config[key];
  return typeof value === 'number' ? value : undefined;
}
