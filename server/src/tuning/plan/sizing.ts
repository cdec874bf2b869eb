import type { Context } from '../../model/context';
import type { Topology } from '../../model/topology';
import type { PlanRequest } from './request';
import type { Traffic } from './traffic';

/** What every part of the planner looks at. */
export interface Sizing {
  readonly topology: Topology;
  readonly context: Context;
  readonly request: PlanRequest;
  readonly traffic: Traffic;
  /** The target as a multiple of today's traffic; 1 when that is not known, and nothing when there is no target. */
  readonly growth: number | undefined;
}
