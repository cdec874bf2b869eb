// Applies one plan to each undersized topology and measures it, beside the two methods of the guides.
import { formatSnapshot } from '../../server/src/cluster/snapshot';
import { editsFor } from '../../server/src/project/plan-edits';
import { planFor } from '../../server/src/tuning/plan/plan';
import { boltsOf, spoutsOf } from '../../server/src/model/measurements';
import { maxBy, sumOf } from '../../server/src/tuning/sums';
import { project } from '../support/project';
import { printTable, type Bench } from './bench';
import { fluxOf, mapParts, type Shape } from './shape';
import { UNDERSIZED, type Undersized } from './undersized';

/** Throughput is the growth of the acks between two readings, which leaves the start-up out. */
const READINGS = [12, 36];
const QUICK_READINGS = [10, 16];
/** Counts are reported once a second, so a rate that is met reads this close. */
const MET = 0.97;
const MAX_STEPS = 20;

const names = Object.keys(UNDERSIZED);
const forAll = (make, among = names) => Object.fromEntries(among.map((name) => [name, make(UNDERSIZED[name], name)]));
const targetOf = ({ spouts }: Shape) => sumOf(Object.values(spouts), ({ rate }) => Number(rate));
const resized = (shape: Shape, sizes) => ({ ...shape, bolts: mapParts(shape.bolts, (_, id) => ({ executors: sizes[id] })) });
const total = (sizes) => sumOf(Object.values<number>(sizes), (size) => size);
const signed = (share) => `${share < 0 ? '' : '+'}${(100 * share).toFixed(1)}%`;

export function throughputOf([first, last]) {
  const earlier = new Map(spoutsOf(first).map((spout) => [spout.id, spout]));
  return sumOf(spoutsOf(last), ({ id, acked, windowSeconds }) => {
    const before = earlier.get(id);
    return (acked.count - before.acked.count) / (windowSeconds - before.windowSeconds);
  });
}

/** From the latencies that the bolts were given, with no regard for workers. */
function leastExecutors(shape: Undersized, utilisation: number) {
  const needed = Object.entries(shape.tuples).map(([id, tuples]) =>
    Math.ceil((targetOf(shape) * tuples * Number(shape.bolts[id].latencyMs)) / 1000 / utilisation),
  );
  return total(needed) + total(shape.fixed ?? {});
}

/** The planner sees the file, one reading of the undersized run, and the target. */
function planned(shape: Undersized, name: string, reading) {
  const before = project({
    'topology.yaml': fluxOf(name, shape),
    '.storm-flux.yaml': 'cluster:\n  snapshot: now.json\n',
    'now.json': formatSnapshot(reading),
  });
  const [analysis] = before.analyses;
  const plan = planFor(analysis.topologies[0], analysis.context, { target: targetOf(shape) });
  const executors = sumOf(plan.components, ({ vertex, after }) => (vertex.kind === 'bolt' ? after.executors : 0));
  return { plan, executors, text: before.after(editsFor(plan, analysis).edits).files['topology.yaml'] };
}

/** The same number of executors, shared in proportion to latency. */
function byLatency(reading, executors: number) {
  const bolts = boltsOf(reading);
  const latencies = sumOf(bolts, (bolt) => bolt.executeLatencyMs);
  const sizes = Object.fromEntries(bolts.map(({ id }) => [id, 1]));
  while (total(sizes) < executors)
    sizes[maxBy(bolts, (bolt) => (executors * bolt.executeLatencyMs) / latencies - sizes[bolt.id]).id]++;
  return sizes;
}

/** One more executor for the busiest bolt, redeployed until the target is met. */
async function stepByStep(bench: Bench, firstReadings) {
  const states = forAll((shape, name) => ({
    sizes: Object.fromEntries(Object.entries<{ executors?: number }>(shape.bolts).map(([id, bolt]) => [id, bolt.executors ?? 1])),
    readings: firstReadings[name],
    steps: 0,
  }));
  const isShort = (name) => throughputOf(states[name].readings) < MET * targetOf(UNDERSIZED[name]);
  for (
    let step = 1, short = names.filter(isShort);
    short.length > 0 && step <= MAX_STEPS;
    step++, short = short.filter(isShort)
  ) {
    for (const name of short) states[name].sizes[maxBy(boltsOf(states[name].readings[1]), (bolt) => bolt.capacity).id]++;
    const readings = await bench.run(
      forAll((shape, name) => fluxOf(name, resized(shape, states[name].sizes)), short),
      QUICK_READINGS,
    );
    for (const name of short) Object.assign(states[name], { readings: readings[name], steps: step });
  }
  return forAll((_, name) => `${isShort(name) ? 'over ' : ''}${states[name].steps} (${total(states[name].sizes)} executors)`);
}

export async function benchmarkPlans(bench: Bench, withGuide: boolean) {
  const undersized = await bench.run(
    forAll((shape, name) => fluxOf(name, shape)),
    READINGS,
  );
  const plans = forAll((shape, name) => planned(shape, name, undersized[name][1]));
  const atTarget = await bench.run(
    forAll((_, name) => plans[name].text),
    READINGS,
  );
  // Twice the target is more than any plan takes, so this finds the ceiling.
  const doubled = (text) => text.replace(/(name: rate\s+value: )(\d+)/g, (_, key, rate) => key + 2 * rate);
  const flooded = await bench.run(
    forAll((_, name) => doubled(plans[name].text)),
    READINGS,
  );
  printTable(
    [
      'Shape',
      'Before',
      'Target',
      'After one plan',
      'Busiest bolt',
      'Predicted ceiling',
      'Measured ceiling',
      'Error',
      'Executors',
      'Least',
    ],
    names.map((name) => {
      const { plan, executors } = plans[name];
      const [predicted, measured] = [plan.after.throughput, throughputOf(flooded[name])];
      const least = leastExecutors(UNDERSIZED[name], plan.goal.utilisation);
      return [
        name,
        ...[throughputOf(undersized[name]), targetOf(UNDERSIZED[name]), throughputOf(atTarget[name])].map(Math.round),
        Math.max(...boltsOf(atTarget[name][1]).map(({ capacity }) => capacity)).toFixed(2),
        ...[predicted, measured].map(Math.round),
        signed(predicted / measured - 1),
        executors,
        least,
      ];
    }),
  );
  if (!withGuide) return;

  const proportional = await bench.run(
    forAll((shape, name) => doubled(fluxOf(name, resized(shape, byLatency(undersized[name][1], plans[name].executors))))),
    READINGS,
  );
  const steps = await stepByStep(bench, undersized);
  printTable(
    ['Shape', 'Target', 'Ceiling, planned', 'Ceiling, by latency alone', 'Redeploys, one executor at a time'],
    names.map((name) => [
      name,
      ...[targetOf(UNDERSIZED[name]), throughputOf(flooded[name]), throughputOf(proportional[name])].map(Math.round),
      steps[name],
    ]),
  );
}
