import { PENDING, TIMEOUT } from '../../model/config';
import { quote } from '../../words/phrases';
import { boltsOf, spoutsOf, type MeasuredComponent, type MeasuredSpout } from '../../model/measurements';
import { maxBy, sumOf } from '../sums';
import { count, figure, percent, seconds } from '../../words/figures';
import { isAsynchronous } from './normal';
import { busyBolts } from './overload';
import { runningNumber, type Observed, type Verdict } from './verdict';

/** A restart fails a few tuples, which is no fault. */
const NOTABLE_SHARE = 0.001;
/** The spouts' and the bolts' counts are read moments apart, so they never agree exactly. */
const COUNTING_NOISE = 1.25;

/** Storm times a tuple out after one to two timeouts, so spouts at their cap can read as half of it. */
const AT_CAP = 0.5;

/** Tells exceptions, calls to fail() and timeouts apart. A spout counts all three; a bolt counts only its own calls. */
export function failureVerdicts(observed: Observed): Verdict[] {
  const { measurements } = observed;
  const own = measurements.components.flatMap((component) => failing(component) ?? []);
  const sampleRate = runningNumber(measurements, 'topology.stats.sample.rate') ?? 0.05;
  const spouts = spoutsOf(measurements);
  const failed = sumOf(spouts, (spout) => spout.failed?.perSecond);
  const finished = failed + sumOf(spouts, (spout) => spout.acked?.perSecond);
  const called = sumOf(boltsOf(measurements), (bolt) => bolt.failed?.perSecond);
  // A count that rests on n samples is out by about the root of n.
  const samples = sumOf(boltsOf(measurements), (bolt) => bolt.failed?.count) * sampleRate;
  const noise = COUNTING_NOISE + (sampleRate < 1 && samples > 0 ? 4 / Math.sqrt(samples) : 0);
  if (failed <= called * noise || (failed - called) / finished < NOTABLE_SHARE) return own;
  // An exception that is not caught ends the worker, and the tuples that it held time out.
  const crashed = own.find(
    ({ kind, component }) =>
      kind === 'exceptions' && boltsOf(measurements).some(({ id, failed }) => id === component && !failed?.count),
  );
  return [...own, timedOut((failed - called) / finished, crashed?.component, observed)];
}

function failing(component: MeasuredComponent): Verdict | undefined {
  const { id, kind, lastError, windowSeconds = 0 } = component;
  const calls = kind === 'bolt' ? (component.failed?.count ?? 0) : 0;
  const share = kind === 'bolt' && calls > 0 ? Math.min(1, calls / (component.executed?.count || calls)) : 0;
  const subject = `${kind === 'bolt' ? 'Bolt' : 'Spout'} ${quote(id)}`;
  const fails = `${percent(share)} of its tuples (${figure(calls)})`;
  const age = lastError?.ageSeconds;
  // A crash restarts the worker, so its error is older than the figures.
  if (lastError && (age === undefined ? share > 0 : age <= Math.max(windowSeconds, 600))) {
    const when = age === undefined ? '' : ` ${seconds(Math.max(1, age) * 1000)} ago`;
    return {
      kind: 'exceptions',
      component: id,
      evidence: `${subject} ${calls > 0 ? `fails ${fails}, and ` : ''}reported an error${when}: ${quote(lastError.message.split('\n')[0] ?? '')}.`,
      action: "Read the stack trace in the worker's log. Send tuples that can never succeed to an error stream, and ack them.",
      logUrl: lastError.logUrl,
    };
  }
  if (share < NOTABLE_SHARE) return undefined;
  return {
    kind: 'explicit-failures',
    component: id,
    evidence: `${subject} calls fail() on ${fails}, and reports no error.`,
    action:
      "Look in the worker's log for the reason. A tuple that always fails is replayed for good: send it to an error stream, and ack it.",
    logUrl: component.spread?.find(({ logUrl }) => logUrl)?.logUrl,
  };
}

function timedOut(share: number, crashed: string | undefined, observed: Observed): Verdict {
  const { measurements } = observed;
  const timeout = runningNumber(measurements, TIMEOUT);
  const opening = `${percent(share)} of the tuples time out${timeout ? `, after ${count(timeout, 'second')}` : ''}.`;
  if (crashed !== undefined)
    return {
      kind: 'timeouts',
      cause: crashed,
      evidence: `${opening} A worker that dies loses the tuples it holds.`,
      action: `Deal with the error in ${quote(crashed)} first.`,
    };
  const busiest = maxBy(busyBolts(observed), ({ capacity }) => capacity);
  if (busiest)
    return {
      kind: 'timeouts',
      cause: busiest.id,
      evidence: `${opening} They wait in the queue of ${quote(busiest.id)}, and their replays add to its load.`,
      action: `Deal with ${quote(busiest.id)}, and lower ${PENDING} so that tuples wait at the source.`,
    };
  const unanswered = boltsOf(measurements).flatMap((bolt) => {
    const executed = bolt.inputs ? sumOf(bolt.inputs, (input) => input.executed.perSecond) : bolt.executed?.perSecond;
    const missing = executed ? 1 - ((bolt.acked?.perSecond ?? 0) + (bolt.failed?.perSecond ?? 0)) / executed : 0;
    return isAsynchronous(bolt) || missing < Math.max(share / 4, NOTABLE_SHARE) ? [] : { bolt, missing };
  });
  const lossy = maxBy(unanswered, ({ missing }) => missing);
  if (lossy && observed.topology.windows.some(({ boltId }) => boltId === lossy.bolt.id))
    return stuckInWindow(lossy.bolt.id, opening, observed);
  if (lossy)
    return {
      kind: 'timeouts',
      component: lossy.bolt.id,
      evidence: `${opening} Bolt ${quote(lossy.bolt.id)} neither acks nor fails ${percent(lossy.missing)} of what it executes.`,
      action: 'Make every path through execute ack or fail the tuple. A longer timeout will not help.',
    };
  const complete = maxBy(spoutsOf(measurements), ({ completeLatencyMs }) => completeLatencyMs)?.completeLatencyMs;
  const isClose = complete !== undefined && timeout !== undefined && complete > (timeout * 1000) / 4;
  return {
    kind: 'timeouts',
    evidence: `${opening}${complete === undefined ? '' : ` The rest complete in ${seconds(complete)}.`}`,
    action: isClose
      ? `Raise ${TIMEOUT}, or lower ${PENDING}.`
      : 'Look for workers that restart or pause, and for batches that are flushed late.',
  };
}

/** Storm acks for a windowed bolt, so tuples that it keeps are waiting for a window to close. */
function stuckInWindow(component: string, opening: string, { measurements }: Observed): Verdict {
  const [cap, timeout] = [runningNumber(measurements, PENDING), runningNumber(measurements, TIMEOUT) ?? 0];
  const evidence = `${opening} They wait in the window of ${quote(component)}`;
  const isAtCap = ({ emitted, tasks = 1 }: MeasuredSpout): boolean =>
    (emitted?.perSecond ?? 0) * timeout >= AT_CAP * (cap ?? Infinity) * tasks;
  return cap && spoutsOf(measurements).some(isAtCap)
    ? {
        kind: 'starved-window',
        component,
        evidence: `${evidence}, which needs more tuples to close, while the spouts are at their cap of ${figure(cap)}.`,
        action: `Raise ${PENDING} above all that arrives during the window and its slide.`,
      }
    : {
        kind: 'timeouts',
        component,
        evidence: `${evidence}, which does not close in time.`,
        action: `Raise ${TIMEOUT}. If the window goes by timestamps, look for an input that has gone quiet, as it holds the window open.`,
      };
}
