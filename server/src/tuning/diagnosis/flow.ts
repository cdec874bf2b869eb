import { PENDING } from '../../model/config';
import { quote } from '../../words/phrases';
import { boltsOf, spoutsOf, type MeasuredSpout } from '../../model/measurements';
import { maxBy, sumOf } from '../sums';
import { count, figure, perSecond, seconds } from '../../words/figures';
import { baselineBolt, isAsynchronous } from './normal';
import { runningNumber, type Observed, type Verdict } from './verdict';

/** A spout at its cap still reads below it: the complete latency leaves out the time that it takes to notice an ack. */
const AT_CAP = 0.6;
const HELD_LONGER = 2;

/** Little's law: the tuples in flight are the rate times the time that each takes. */
function inFlight({ acked, completeLatencyMs = 0 }: MeasuredSpout): number {
  return ((acked?.perSecond ?? 0) * completeLatencyMs) / 1000;
}

/** The spout that uses the most of its cap. */
function fullestSpout({ measurements }: Observed): { spout: MeasuredSpout; cap: number; fill: number } | undefined {
  const cap = runningNumber(measurements, PENDING);
  const fills = spoutsOf(measurements).flatMap((spout) =>
    cap && spout.tasks ? { spout, cap, fill: inFlight(spout) / cap / spout.tasks } : [],
  );
  return maxBy(fills, ({ fill }) => fill);
}

/** For a topology in which no bolt is busy: what else may hold it back. */
export function flowVerdicts(observed: Observed): Verdict[] {
  const { measurements, context } = observed;
  const fullest = fullestSpout(observed);
  const isAtCap = fullest !== undefined && fullest.fill >= AT_CAP;
  const holder = maxBy(boltsOf(measurements).filter(isAsynchronous), ({ processLatencyMs }) => processLatencyMs);
  const usualMs = holder && baselineBolt(holder.id, context)?.processLatencyMs;
  const heldMs = holder?.processLatencyMs ?? 0;
  if (holder && (usualMs === undefined || heldMs > HELD_LONGER * usualMs)) {
    const usual = usualMs === undefined ? '' : ` (${seconds(usualMs)} in the baseline)`;
    return [
      {
        kind: 'cannot-tell',
        reason: 'asynchronous-bolt',
        component: holder.id,
        evidence: `Bolt ${quote(holder.id)} acks ${seconds(heldMs)} after it takes a tuple${usual}, long after execute returns, so its capacity does not show its limit.${isAtCap ? ` The spouts are at their cap of ${figure(fullest.cap)}.` : ''}`,
        action: `If it waits for a batch to fill, ${PENDING} must be well above the batch. If it waits on another system, look at that.`,
      },
    ];
  }
  if (!isAtCap) return [];
  const { spout, cap } = fullest;
  return [
    {
      kind: 'throttled',
      component: spout.id,
      evidence: `Spout ${quote(spout.id)} is held to ${perSecond(spout.acked?.perSecond ?? 0)} by its cap, while no bolt is busy: at ${seconds(spout.completeLatencyMs ?? 0)} each, ${figure(inFlight(spout))} tuples are in flight, and ${figure(cap)} × ${count(spout.tasks ?? 1, 'task')} is the most allowed.`,
      action: `Raise ${PENDING}. More executors will not help.`,
    },
  ];
}

export function healthy(observed: Observed): Verdict {
  const { measurements } = observed;
  const rate = sumOf(spoutsOf(measurements), (spout) => (spout.emitted ?? spout.acked)?.perSecond);
  const limits = [
    ...boltsOf(measurements).map(({ id, capacity = 0 }) => ({ name: `bolt ${quote(id)}`, used: capacity })),
    { name: 'an acker', used: measurements.ackers?.capacity ?? 0 },
    { name: PENDING, used: fullestSpout(observed)?.fill ?? 0 },
  ];
  const first = maxBy(limits, ({ used }) => used);
  const opening = `No bolt is busy and next to nothing fails${rate > 0 ? `, at ${perSecond(rate)}` : ''}.`;
  const action = observed.context.baseline ? 'Nothing to do.' : 'Save a baseline now, to compare with when it is slow.';
  // Capacities this low are mostly rounding.
  if (!first || first.used < 0.01)
    return { kind: 'healthy', evidence: `${opening} The load is too light to tell the limit.`, action };
  const headroom = Number((1 / first.used).toPrecision(2));
  return {
    kind: 'healthy',
    headroom,
    evidence: `${opening} It takes ${headroom} times today's traffic before ${first.name} is the limit.`,
    action,
  };
}
