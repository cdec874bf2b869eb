import { listed, quote } from '../../words/phrases';
import { NO_LOAD_AWARENESS, staysLocal } from '../locality';
import { boltsOf, type MeasuredBolt } from '../../model/measurements';
import { maxBy } from '../sums';
import { figure, percent, perSecond, seconds } from '../../words/figures';
import { baselineBolt, normalLatency, slowdownOf, wasBusy } from './normal';
import { imbalanceOf } from './spread';
import { busyFrom, type Observed, type Verdict } from './verdict';

/** The busiest executor's load, as a multiple of the others', from which more executors stop helping much. */
const SKEWED = 1.6;
/** A latency this many times the normal one is a fault, whatever the traffic does. */
export const SLOW = 1.5;
/** From here, it is a fault if it has grown more than the traffic. */
export const SLOWER = 1.25;
const MORE_TRAFFIC = 1.15;
/** A bolt with a queue reads a little under 1, as start-up and sampling take their part. */
const QUEUEING = 0.88;

export function busyBolts({ measurements, context }: Observed): MeasuredBolt[] {
  return boltsOf(measurements).filter(({ capacity = 0 }) => capacity >= busyFrom(context));
}

export function capacityText(subject: string, capacity: number, { context }: Observed): string {
  const level = capacity >= context.thresholds.critical ? 'which is critical: tuples queue up behind it' : 'near its limit';
  return `${subject} at capacity ${capacity.toFixed(2)}, ${level}.`;
}

/** One verdict for each busy bolt. */
export function overloadVerdicts(observed: Observed): Verdict[] {
  const busy = busyBolts(observed);
  return busy.map(
    (bolt) => victim(bolt, busy, observed) ?? skewed(bolt, observed) ?? slowed(bolt, observed) ?? outrun(bolt, observed),
  );
}

export function ackerVerdicts(observed: Observed): Verdict[] {
  const { capacity = 0 } = observed.measurements.ackers ?? {};
  if (capacity < busyFrom(observed.context)) return [];
  return [
    {
      kind: 'too-few-ackers',
      evidence: capacityText('The busiest acker is', capacity, observed),
      action: 'Add ackers, which takes a redeploy.',
    },
  ];
}

/** The bolts that a bolt's tuples go on to. */
function downstreamOf(id: string, { measurements, topology }: Observed): Set<string> {
  const reached = new Set([id]);
  for (const sender of reached) {
    for (const { id: receiver, inputs } of boltsOf(measurements)) {
      const isFed = inputs
        ? inputs.some(({ component, executed }) => component === sender && executed.count > 0)
        : topology.streams.some(({ from, to }) => from === sender && to === receiver);
      if (isFed) reached.add(receiver);
    }
  }
  reached.delete(id);
  return reached;
}

/** It is held to the pace of a saturated bolt further on: it has time to spare, or its own latency hides the wait. */
function victim(bolt: MeasuredBolt, busy: readonly MeasuredBolt[], observed: Observed): Verdict | undefined {
  const { context } = observed;
  const { id, capacity = 0, executeLatencyMs = 0 } = bolt;
  const slowdown = slowdownOf(bolt, context) ?? 1;
  const isBlocked = slowdown >= SLOWER && capacity / slowdown < busyFrom(context);
  const isSaturated = (other: MeasuredBolt): boolean =>
    (other.capacity ?? 0) >= Math.min(QUEUEING, context.thresholds.critical) &&
    (isBlocked || (capacity < context.thresholds.critical && (other.capacity ?? 0) > capacity));
  const saturated = busy.filter((other) => other !== bolt && isSaturated(other));
  const downstream = saturated.length > 0 ? downstreamOf(id, observed) : new Set();
  // In a cycle each is downstream of the other, and the busier one is the cause.
  const culprits = saturated.filter(
    (other) => downstream.has(other.id) && ((other.capacity ?? 0) > capacity || !downstreamOf(other.id, observed).has(id)),
  );
  const cause = maxBy(culprits, (other) => -downstreamOf(other.id, observed).size);
  if (!cause) return undefined;
  const wait = isBlocked
    ? ` Its ${seconds(executeLatencyMs)} is ${figure(slowdown)} times its normal latency, and can include waiting to emit.`
    : '';
  return {
    kind: 'back-pressure',
    component: id,
    cause: cause.id,
    evidence: `Bolt ${quote(id)} is at capacity ${capacity.toFixed(2)}, but works at the pace of ${quote(cause.id)} further on, which is saturated.${wait}`,
    action: `Deal with ${quote(cause.id)} first: until then, more executors here gain nothing.`,
  };
}

function skewed(bolt: MeasuredBolt, observed: Observed): Verdict | undefined {
  const imbalance = imbalanceOf(bolt);
  if (!imbalance || imbalance.traffic * imbalance.slowness < SKEWED) return undefined;
  const { busiest, share, traffic, slowness, othersCapacity } = imbalance;
  const opening = `One executor of bolt ${quote(bolt.id)} is at capacity ${(busiest.capacity ?? 0).toFixed(2)}, and the others average ${othersCapacity.toFixed(2)}.`;
  const common = { kind: 'skew', component: bolt.id, logUrl: busiest.logUrl } as const;
  if (slowness > traffic) {
    const place = busiest.host === undefined ? '' : `, on ${quote(busiest.host)},`;
    return {
      ...common,
      evidence: `${opening} That one${place} takes ${figure(slowness)} times as long for a tuple.`,
      action: 'Look at its machine and its worker, and for keys that are costly; more executors will not help.',
    };
  }
  const inputs = observed.topology.streams.filter(({ to }) => to === bolt.id);
  const groupings = inputs.map(({ grouping }) => grouping);
  if (inputs.length > 0 && inputs.every((stream) => staysLocal(stream, observed.topology)))
    return {
      ...common,
      isFromPlacement: true,
      evidence: `${opening} It gets ${percent(share)} of the tuples, since they stay in their sender's worker.`,
      action: `Give ${listed([...new Set(inputs.map(({ from = '' }) => quote(from)))])} an executor in every worker, as a plan does, or use SHUFFLE with ${NO_LOAD_AWARENESS}: true.`,
    };
  const remedy = groupings.includes('GLOBAL')
    ? 'GLOBAL sends every tuple to one task: aggregate in a parallel bolt before it'
    : groupings.includes('FIELDS')
      ? 'A hot key stays on one task: group by a finer key, or aggregate before the grouping'
      : 'The grouping favours that executor: change how it picks a task';
  return {
    ...common,
    evidence: `${opening} It gets ${percent(share)} of the tuples.`,
    action: `${remedy}. More executors will not help.`,
  };
}

function trafficGrowth({ id, executed }: MeasuredBolt, { context }: Observed): number | undefined {
  const before = baselineBolt(id, context)?.executed?.perSecond;
  return before && executed?.perSecond ? executed.perSecond / before : undefined;
}

function slowed(bolt: MeasuredBolt, observed: Observed): Verdict | undefined {
  const { id, capacity = 0, executeLatencyMs = 0 } = bolt;
  const [normal, slowdown = 1] = [normalLatency(id, observed.context), slowdownOf(bolt, observed.context)];
  if (!normal || slowdown < Math.max(SLOWER, Math.min(SLOW, trafficGrowth(bolt, observed) ?? 1))) return undefined;
  return {
    kind: 'slow-external-system',
    component: id,
    evidence: `Bolt ${quote(id)} is at capacity ${capacity.toFixed(2)} because a tuple takes ${seconds(executeLatencyMs)}, against ${seconds(normal.ms)} ${normal.source}.`,
    action:
      'Look at the system that it calls, or at what changed in its code. More executors would only put more load on that system.',
    logUrl: maxBy(bolt.spread ?? [], ({ latencyMs }) => latencyMs)?.logUrl,
  };
}

function outrun(bolt: MeasuredBolt, observed: Observed): Verdict {
  const { id, capacity = 0, executeLatencyMs, executed } = bolt;
  const opening = capacityText(`Bolt ${quote(id)} is`, capacity, observed);
  const normal = normalLatency(id, observed.context);
  const latency = executeLatencyMs === undefined ? 'its latency' : seconds(executeLatencyMs);
  const lack = wasBusy(id, observed.context) ? 'It was busy in the baseline too, so' : 'With no baseline,';
  if (!normal || executeLatencyMs === undefined)
    return {
      kind: 'cannot-tell',
      reason: 'no-baseline',
      component: id,
      evidence: `${opening} ${lack} a data spike cannot be told from a slow external system.`,
      action: `If ${latency} is normal for it, it needs more executors; if not, look at what it calls. Save a baseline while all is well.`,
    };
  const growth = trafficGrowth(bolt, observed) ?? 1;
  const isSpike = growth >= MORE_TRAFFIC;
  const traffic = isSpike
    ? `, and its ${perSecond(executed?.perSecond ?? 0)} is ${figure(growth)} times the baseline's traffic`
    : '';
  return {
    kind: isSpike ? 'data-spike' : 'too-few-executors',
    component: id,
    evidence: `${opening} Its latency is normal (${latency}, against ${seconds(normal.ms)} ${normal.source})${traffic}.`,
    action: 'Add executors, with workers to match.',
  };
}
