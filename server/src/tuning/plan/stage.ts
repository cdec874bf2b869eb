import type { SizedVertex } from '../../model/topology';
import type { Restriction } from './restrictions';
import type { Threads } from './result';

/** A spout or bolt as the search sees it. Work is in seconds, for each tuple that the spouts emit. */
export interface Stage {
  readonly vertex: SizedVertex;
  /** Work that the executors divide between them. */
  readonly shared: number;
  /** Work that falls on one executor however many there are. */
  readonly serial: number;
  /** Work that every task does. */
  readonly broadcast: number;
  readonly least: number;
  readonly most: number;
  /** The only executor counts that it can have, ascending. */
  readonly choices?: readonly number[];
  /** Its tasks, where they must stay as they are. */
  readonly fixedTasks?: number;
  /** It need not be a multiple of the workers. */
  readonly mayBeUneven?: boolean;
  readonly latencyMs?: number;
  /** The busiest executor's load today, where skew was measured. */
  readonly skewedLoad?: number;
  readonly restriction?: Restriction;
  /** Where the work is divided among threads. The work above is what falls on one of those after the plan. */
  readonly threads?: Threads;
}

/** Keeps 4.000000001 executors from becoming 5. */
export const ROUNDING = 1e-9;

/** The time that the busiest executor spends for each tuple of throughput. Its inverse is the stage's ceiling. */
export function loadOf(
  { shared, serial, broadcast, fixedTasks }: Stage,
  executors: number,
  tasks = fixedTasks ?? executors,
): number {
  const ownTasks = Math.ceil(tasks / executors);
  return (shared * ownTasks) / tasks + serial + broadcast * ownTasks;
}

/**
 * The fewest executors that take `rate`, or else those that come closest. The count is 1 or a multiple of `workers`;
 * nothing when the stage has no such count.
 */
export function executorsFor(stage: Stage, rate: number, workers: number): number | undefined {
  const { shared, serial, broadcast, least, most, choices } = stage;
  const step = stage.mayBeUneven ? 1 : workers;
  if (choices) {
    const allowed = choices.filter((count) => count >= least && (count === 1 || count % step === 0));
    const best = allowed.at(-1);
    if (best === undefined) return undefined;
    const limit = Math.max(1 / rate, loadOf(stage, best)) * (1 + ROUNDING);
    return allowed.find((count) => loadOf(stage, count) <= limit);
  }
  const spare = 1 / rate - serial - broadcast;
  const needed = shared === 0 ? 1 : spare > 0 ? Math.ceil((shared / spare) * (1 - ROUNDING)) : Infinity;
  const wanted = Math.max(least, Math.min(needed, most));
  if (wanted === 1) return 1;
  const aligned = Math.max(1, Math.min(Math.ceil(wanted / step), Math.floor(most / step)) * step);
  return aligned >= least ? aligned : undefined;
}
