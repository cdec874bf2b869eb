import type { MeasuredBolt, MeasuredExecutor } from '../../model/measurements';
import { maxBy, sumOf } from '../sums';

export interface Imbalance {
  readonly busiest: MeasuredExecutor;
  /** Its part of the bolt's tuples. */
  readonly share: number;
  /** Its tuples for each task, and its latency, as multiples of the others'. */
  readonly traffic: number;
  readonly slowness: number;
  /** The mean capacity of the others. */
  readonly othersCapacity: number;
}

/** Hashing spreads even keys to within this. */
const HASHING_NOISE = 1.25;

/** "[3-6]" is four tasks. */
function tasksOf({ id }: MeasuredExecutor): number {
  const [, first, last] = /^\[(\d+)-(\d+)\]$/.exec(id) ?? [];
  return Math.max(1, Number(last) - Number(first) + 1 || 1);
}

/** How the busiest executor differs from the rest. Having more tasks than they do does not count. */
export function imbalanceOf({ spread = [] }: MeasuredBolt): Imbalance | undefined {
  const reporting = spread.filter(({ tuples }) => tuples?.perSecond !== undefined);
  const busiest = maxBy(reporting, (executor) => (executor.capacity ?? 0) / tasksOf(executor));
  const others = reporting.filter((executor) => executor !== busiest);
  const rate = busiest?.tuples?.perSecond;
  if (!busiest || !rate || others.length === 0) return undefined;
  const othersRate = sumOf(others, ({ tuples }) => tuples?.perSecond);
  const othersLatency = sumOf(others, ({ tuples, latencyMs = 0 }) => (tuples?.perSecond ?? 0) * latencyMs) / othersRate;
  return {
    busiest,
    share: rate / (rate + othersRate),
    traffic: rate / tasksOf(busiest) / (othersRate / sumOf(others, tasksOf)),
    slowness: othersLatency > 0 ? (busiest.latencyMs ?? 0) / othersLatency : 1,
    othersCapacity: sumOf(others, ({ capacity }) => capacity) / others.length,
  };
}

/** The part of a bolt's tuples that would stay on one executor however many there were. */
export function hotShareOf(bolt: MeasuredBolt): number {
  const imbalance = imbalanceOf(bolt);
  return imbalance && imbalance.traffic > HASHING_NOISE ? imbalance.share * (1 - 1 / imbalance.traffic) : 0;
}
