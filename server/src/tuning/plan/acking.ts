import { ACKERS, PENDING, TIMEOUT } from '../../model/config';
import { boltsOf, spoutsOf } from '../../model/measurements';
import { currentMeasurements } from '../../model/observation';
import { ackersOf, workersOf, type Topology } from '../../model/topology';
import { windowSpan } from '../../model/windows';
import { figure, seconds } from '../../words/figures';
import { ackerWork } from '../ackers';
import { diagnose } from '../diagnosis/diagnose';
import { isAsynchronous } from '../diagnosis/normal';
import { runningNumber } from '../diagnosis/verdict';
import { inboundPartitions } from '../partitions';
import { bottleneckOf, pendingFloor, safePendingCap, spoutTasks, timeoutMs } from '../pending';
import { maxBy } from '../sums';
import type { Sizing } from './sizing';
import type { Stage } from './stage';

/** A queue and perhaps the network, between two executors. */
const HOP_MS = 5;
/** Near the ceiling, tuples spend several times longer in queues than in bolts. */
const QUEUEING = 4;

/** One for each worker or partition, and more where their measured load needs it. */
export function ackersFor(
  workers: number | undefined,
  rate: number | undefined,
  { topology, context }: Sizing,
): number | undefined {
  const setting = topology.config.number(ACKERS);
  const written = setting.value;
  if (written === 0 || written === undefined || !setting.isEditable) return written === null ? workers : written;
  const partitions = inboundPartitions(topology);
  const work = ackerWork(context);
  const needed = Math.ceil(work * (rate ?? 0));
  // A count that is neither one for each worker nor overruled by the partitions is taken to be a choice.
  const kept = written !== workersOf(topology) && (partitions === undefined || work > 0) ? (written ?? 0) : 0;
  const ackers = Math.max(workers ?? 0, partitions ?? 0, needed, kept);
  return workers === undefined && written === null && ackers <= 1 ? undefined : ackers;
}

export interface Pending {
  readonly cap: number | undefined;
  readonly timeoutSeconds: number | undefined;
  readonly note?: string;
}

/** A cap that lets the throughput through and drains in half the timeout. `resized` is the topology with the plan's sizes. */
export function pendingFor(resized: Topology, stages: readonly Stage[], throughput: number, sizing: Sizing): Pending {
  const setting = resized.config.number(PENDING);
  const timeoutSetting = resized.config.number(TIMEOUT);
  const measurements = currentMeasurements(sizing.context.observation);
  // A timeout that no file sets is the cluster's, and Storm's default must not replace it.
  const inherited = timeoutSetting.assumed && measurements ? runningNumber(measurements, TIMEOUT) : undefined;
  const [written, writtenTimeout] = [setting.value, timeoutMs(resized)];
  const timeout = writtenTimeout && Math.min(writtenTimeout, (inherited ?? Infinity) * 1000);
  const isInherited = inherited !== undefined && inherited !== timeoutSetting.value;
  const unchanged = { cap: written ?? undefined, timeoutSeconds: isInherited ? undefined : (timeoutSetting.value ?? undefined) };
  if (written === undefined || ackersOf(resized) === 0 || !setting.isEditable || (!written && !timeout)) return unchanged;

  const { shares } = sizing.traffic;
  const spouts = resized.vertices.filter(({ kind }) => kind === 'spout');
  const busiestTask = Math.max(...spouts.map(({ id, tasks = 1 }) => (shares.get(id) ?? 0) / tasks));
  const floor = pendingFloor(resized);
  const needed = Math.max(floor, Math.ceil((throughput * busiestTask * completeLatencyMs(stages, sizing)) / 1000));
  const msPerPending = Math.max(((spoutTasks(resized) ?? 1) / throughput) * 1000, bottleneckOf(resized)?.msPerPending ?? 0);
  const safe = timeout ? (safePendingCap(msPerPending, timeout) ?? (msPerPending > 1 ? 0 : Infinity)) : Infinity;
  const wanted = !written ? safe : written >= needed ? written : roundUp(2 * needed);
  const cap = Math.max(floor, Math.min(wanted, safe));
  if (!Number.isFinite(cap)) return unchanged;
  if (cap > safe && timeoutSetting.isEditable) {
    const timeoutSeconds = Math.ceil(Math.round(2 * cap * msPerPending) / 10_000) * 10;
    const note = `${PENDING} must be at least ${figure(cap)}, or a window or batch would never fill. That many pending tuples take ${seconds(cap * msPerPending)} to process, so the plan raises the message timeout.`;
    return { cap, timeoutSeconds, note };
  }
  const note = `With ${PENDING} above ${figure(cap)}, tuples could time out while they wait. That limit may hold the spouts back: the planned rate needs about ${figure(needed)}, which takes a longer message timeout.`;
  return { ...unchanged, cap, note: cap < needed ? note : undefined };
}

/** Along the slowest path, or as measured where no queue has built up. */
function completeLatencyMs(stages: readonly Stage[], { topology, context, traffic }: Sizing): number {
  const measurements = currentMeasurements(context.observation);
  const spent = new Map(stages.map(({ vertex, latencyMs = 0 }) => [vertex.id, QUEUEING * (latencyMs + HOP_MS)]));
  const holds = [
    ...topology.windows.map((window) => [window.boltId, windowSpan(window, 'ms')] as const),
    ...(measurements ? boltsOf(measurements).filter(isAsynchronous) : []).map(
      (bolt) => [bolt.id, bolt.processLatencyMs ?? 0] as const,
    ),
  ];
  for (const [id, heldMs] of holds) spent.set(id, Math.max(spent.get(id) ?? 0, heldMs));
  const reached = new Map<string, number>();
  for (const { from, to } of traffic.forward)
    reached.set(to.id, Math.max(reached.get(to.id) ?? 0, (reached.get(from.id) ?? 0) + (spent.get(to.id) ?? 0)));
  const isFlowing = diagnose(topology, context).every(({ kind }) => kind === 'healthy' || kind === 'throttled');
  const slowest = measurements && isFlowing ? maxBy(spoutsOf(measurements), (spout) => spout.completeLatencyMs) : undefined;
  return Math.max(...reached.values(), slowest?.completeLatencyMs ?? 0);
}

/** To two digits. */
function roundUp(value: number): number {
  const unit = 10 ** Math.max(0, String(value).length - 2);
  return Math.ceil(value / unit) * unit;
}
