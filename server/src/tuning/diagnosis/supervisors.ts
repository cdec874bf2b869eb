import { listed } from '../../words/phrases';
import { MAX_EXECUTORS_PER_CORE } from '../cores';
import { boltsOf } from '../../model/measurements';
import { lagGrowth, todaysTraffic } from '../arrivals';
import { sumOf } from '../sums';
import { count, figure, perSecond } from '../../words/figures';
import { slowdownOf } from './normal';
import { busyBolts, SLOWER } from './overload';
import type { Observed, Verdict } from './verdict';

/** Lag that grows by less than this part of the traffic is the noise of commits. */
const NOTABLE_GROWTH = 0.05;

const ACTION = 'Add machines, or take other load off them. More executors would only share the same cores.';

export function growingLag({ measurements }: Observed): number | undefined {
  const growth = lagGrowth(measurements) ?? 0;
  return growth > NOTABLE_GROWTH * todaysTraffic(measurements) ? growth : undefined;
}

/** The UI does not know real cores, so this needs them declared. */
function allocation({ measurements, context }: Observed): { cores: number; isOver: boolean; text: string } | undefined {
  const { facts } = context;
  if (!facts.cores || !facts.machines) return undefined;
  const cores = Math.min(facts.machines, measurements.topology.workers ?? Infinity) * facts.cores;
  const executors = sumOf([...measurements.components, measurements.ackers], (component) => component?.executors);
  return {
    cores,
    isOver: executors > MAX_EXECUTORS_PER_CORE * cores,
    text: `${count(executors, 'executor')} share ${count(cores, 'core')}`,
  };
}

/** A lack of CPU slows every bolt at once, where a slow system slows only those that call it. */
export function shortOfCpu(observed: Observed): Verdict | undefined {
  const { measurements, context } = observed;
  const busy = busyBolts(observed);
  if (busy.length === 0 && !growingLag(observed)) return undefined;
  const compared = boltsOf(measurements).filter(
    (bolt) => slowdownOf(bolt, context) !== undefined && (bolt.capacity ?? 0) >= 0.05,
  );
  const slowed = compared.filter((bolt) => (slowdownOf(bolt, context) ?? 1) >= SLOWER);
  const running = sumOf(
    boltsOf(measurements),
    ({ executed, executeLatencyMs = 0 }) => ((executed?.perSecond ?? 0) * executeLatencyMs) / 1000,
  );
  const machines = allocation(observed);
  const isFull = machines !== undefined && running >= 0.9 * machines.cores;
  const load = machines && isFull ? ` On average ${figure(running)} executors are executing at once, and ${machines.text}.` : '';
  // Bolts that wait to emit are slowed together too, but then each of them is busy.
  if (slowed.length >= 2 && slowed.length >= 0.75 * compared.length && (isFull || slowed.some((bolt) => !busy.includes(bolt)))) {
    const names = slowed.map((bolt) => `${bolt.id} ${figure(slowdownOf(bolt, context) ?? 1)} times`);
    const evidence = `The bolts have slowed down together: ${listed(names, 'and', 4)}.${load}`;
    return { kind: 'saturated-supervisors', evidence, action: ACTION };
  }
  // With no normal latencies, waiting on I/O looks the same, so it takes the lag as well.
  const growth = growingLag(observed);
  if (compared.length === 0 && growth && isFull && machines.isOver)
    return {
      kind: 'saturated-supervisors',
      evidence: `The lag grows by ${perSecond(growth)}.${load}`,
      action: `${ACTION} If the bolts mostly wait on I/O, a baseline will show that.`,
    };
  return undefined;
}

/** For a topology in which no other fault was found. */
export function unexplainedLag(observed: Observed): Verdict | undefined {
  const [machines, growth] = [allocation(observed), growingLag(observed)];
  if (!growth) return undefined;
  const lag = `The lag grows by ${perSecond(growth)}, though no bolt is busy and next to nothing fails.`;
  if (machines?.isOver) return { kind: 'saturated-supervisors', evidence: `${lag} ${machines.text}.`, action: ACTION };
  return {
    kind: 'cannot-tell',
    reason: 'unexplained-lag',
    evidence: lag,
    action:
      "Storm has no capacity figure for spouts. Look at their executors against the partitions, at the brokers, and at the supervisors' CPU.",
  };
}

export function overAllocated(observed: Observed): Verdict[] {
  const machines = allocation(observed);
  if (!machines?.isOver) return [];
  return [
    {
      kind: 'over-allocated-supervisors',
      evidence: `${machines.text}, which is more than ${MAX_EXECUTORS_PER_CORE} for each.`,
      action: 'That is fine for bolts that wait on I/O. Otherwise, add machines before executors.',
    },
  ];
}
