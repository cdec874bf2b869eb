// How long a plan takes for a large graph. This one needs no rig.
import { stringify } from 'yaml';
import { editsFor } from '../../server/src/project/plan-edits';
import { planFor } from '../../server/src/tuning/plan/plan';
import { project } from '../support/project';
import { printTable } from './bench';
import { fluxOf, type Shape } from './shape';

const BOLTS = 200;
const ROUNDS = 11;

function timed(work: () => unknown) {
  const times = Array.from({ length: ROUNDS }, () => {
    const started = performance.now();
    work();
    return performance.now() - started;
  });
  return [times[0], times.toSorted((a, b) => a - b)[ROUNDS >> 1]].map((ms) => ms.toFixed(1));
}

export async function benchmarkSpeed() {
  const ids = Array.from({ length: BOLTS }, (_, index) => `b${index}`);
  // A binary tree, with a second input for every fifth bolt.
  const streams: Shape['streams'] = ids.map((id, index) => [ids[(index - 1) >> 1] ?? 'source', id]);
  for (let index = 5; index < BOLTS; index += 5) streams.push([ids[index - 1], ids[index], 'FIELDS']);
  const bolts = Object.fromEntries(ids.map((id) => [id, {}]));
  const latencies = Object.fromEntries(ids.map((id, index) => [id, 0.2 + ((index * 37) % 50) / 10]));
  const [analysis] = project({
    'topology.yaml': fluxOf('large', {
      config: { 'topology.workers': 24 },
      spouts: { source: { executors: 24 } },
      bolts,
      streams,
    }),
    '.storm-flux.yaml': stringify({ latencies, machines: 4, cores: 256, stormVersion: '2.8.3' }),
  }).analyses;
  const plan = (request) => planFor(analysis.topologies[0], analysis.context, request);
  const requests = { '--executors 1500': { executors: 1500 }, '--target 1000': { target: 1000 }, '--most': { most: true } };
  const rows = Object.entries(requests).map(([flags, request]) => [flags, ...timed(() => plan(request))]);
  const last = plan({ target: 1000 });
  printTable(
    [`${BOLTS} bolts`, 'First, ms', 'Median, ms'],
    [...rows, ['making and checking the edits', ...timed(() => editsFor(last, analysis))]],
  );
}
