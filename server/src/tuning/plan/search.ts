import { sumOf } from '../sums';
import { spreadSize, type Feed } from './feeders';
import { executorsFor, loadOf, ROUNDING, type Stage } from './stage';

/** What one worker count allows. */
export interface Limits {
  /** Executor counts above 1 are multiples of this. */
  readonly step: number;
  readonly boltExecutors: number;
  /** For spouts and bolts together. */
  readonly executors: number;
  /** The throughput that keeps every core busy. */
  readonly rate: number;
  /** The streams whose sender has to be in every worker once their receiver is. */
  readonly feeds: readonly Feed[];
}

export const UNLIMITED: Limits = { step: 1, boltExecutors: Infinity, executors: Infinity, rate: Infinity, feeds: [] };

export interface Allocation {
  /** In the order of the stages. */
  readonly executors: readonly number[];
  readonly boltExecutors: number;
  /** With the busiest executor, or the cores, fully used. */
  readonly throughput: number;
}

const LOWEST_RATE = 1e-9;
const HIGHEST_RATE = 1e15;

/**
 * The fewest executors that reach `goal`, or if the limits forbid that, the highest throughput within them.
 * What each stage needs only grows with the rate, so bisecting the rate finds the exact optimum.
 */
export function allocate(stages: readonly Stage[], limits: Limits, goal = Infinity): Allocation | undefined {
  const at = (rate: number): Allocation | undefined => allocationAt(stages, limits, rate);
  // Stages that cannot reach a target do not keep the others from being made ready for it.
  const wanted = Number.isFinite(goal) ? at(Math.min(goal, limits.rate)) : undefined;
  if (wanted) return wanted;
  const reaching = (rate: number): Allocation | undefined => {
    const found = at(rate);
    return found && found.throughput >= rate * (1 - 2 * ROUNDING) ? found : undefined;
  };
  let best = at(LOWEST_RATE);
  let high = Math.min(goal, limits.rate, HIGHEST_RATE);
  // Throughput rises in steps. The search ends when not even the next step fits.
  for (let next; best && (next = reaching(best.throughput * (1 + 4 * ROUNDING)));) {
    const rate = Math.sqrt(next.throughput * high);
    const leap = rate > next.throughput ? reaching(rate) : undefined;
    if (!leap) high = rate;
    best = leap ?? next;
  }
  return best;
}

function allocationAt(stages: readonly Stage[], limits: Limits, rate: number): Allocation | undefined {
  const executors: number[] = [];

  for (const stage of stages) {
    const count = executorsFor(stage, rate, limits.step);
    if (count === undefined) return undefined;
    executors.push(count);
  }
  for (const [sender, receiver] of limits.feeds) {
    if (executors[receiver] === 1 || ((executors[sender] ?? 0) >= limits.step && stages[sender]?.serial === 0)) continue;
    const count = spreadSize(stages[sender] as Stage, limits.step);
    if (count === undefined) return undefined;
    executors[sender] = Math.max(count, executors[sender] ?? 0);
  }
  let [boltExecutors, heaviest] = [0, 0];
  stages.forEach((stage, index) => {
    const count = executors[index] ?? 1;
    if (stage.vertex.kind === 'bolt') boltExecutors += count;
    heaviest = Math.max(heaviest, loadOf(stage, count));
  });
  const fits = boltExecutors <= limits.boltExecutors && sumOf(executors, (count) => count) <= limits.executors;
  return fits ? { executors, boltExecutors, throughput: Math.min(1 / heaviest, limits.rate) } : undefined;
}
