/** What the user asks of the planner. With no goal, it sizes for today's traffic, else for the cores, else for today's executors. */
export interface PlanRequest {
  /** Tuples a second, over all spouts. */
  readonly target?: number;
  /** Adds the rate that clears the Kafka lag in this time. */
  readonly drainMinutes?: number;
  /** The most executors that the bolts may have together. */
  readonly executors?: number;
  /** Asks for the most that the cores can do, even where today's traffic is known. */
  readonly most?: boolean;
  /** The capacity that no bolt should pass at the target. */
  readonly utilisation?: number;
  readonly workers?: number;
  /** Takes no executors away. */
  readonly growOnly?: boolean;
  /** Further spouts and bolts to leave alone. */
  readonly pinned?: readonly string[];
  /** Tuples out for each tuple in, by BOLT or BOLT:STREAM. It beats what is measured. */
  readonly fanOut?: ReadonlyMap<string, number>;
}

/** The request cannot be answered. The message says why, and what to change. */
export class NoPlan extends Error {}
