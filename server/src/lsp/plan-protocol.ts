/** The planner's requests from the VS Code client. The client imports this file. */
import type { PlanRequest } from '../tuning/plan/request';

/** With a URI: what is known, so that the client offers only the questions that can be answered. */
export const PLAN_CHOICES = 'stormFlux/planChoices';
export interface PlanChoices {
  /** Tuples a second. */
  readonly today: number | undefined;
  readonly lag: number | undefined;
  readonly cores: number | undefined;
  readonly boltExecutors: number;
  /** When no bolt has a latency, the bolts to ask about. */
  readonly unmeasured: readonly string[];
}

export const PLAN = 'stormFlux/plan';
export interface PlanParams extends Pick<PlanRequest, 'target' | 'drainMinutes' | 'executors' | 'most'> {
  readonly uri: string;
  /** Milliseconds by bolt id, for this plan only. */
  readonly latencies?: Readonly<Record<string, number>>;
}
export interface PlanReply {
  readonly markdown: string;
  /** One line of plain text. */
  readonly summary: string;
  /** An LSP WorkspaceEdit whose changes need confirmation. Absent when there is nothing to edit. */
  readonly edit?: object;
  readonly rebalance?: string;
}
