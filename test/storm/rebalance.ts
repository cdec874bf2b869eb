import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { fluxOf } from '../rig-benchmark/shape';
import { readConfig } from '../../server/src/cluster/config';
import { formatSnapshot } from '../../server/src/cluster/snapshot';
import { ACKERS, PENDING, TIMEOUT, WORKERS } from '../../server/src/model/config';
import { planned } from '../support/plans';
import { waitFor, type Rig } from './rig';

const NAME = 'rebalanced';

/** What Nimbus runs, as a reading with sizes and no figures. */
async function readingOf(rig: Rig) {
  const { executors, config } = await rig.describe(NAME);
  const component = <Kind>(id: string, kind: Kind) => {
    const own = executors.filter((executor) => executor.component === id);
    return { id, kind, executors: own.length, tasks: own.reduce((total, { tasks }) => total + tasks, 0) };
  };
  return {
    takenAt: Date.now(),
    cluster: { stormVersion: rig.line },
    topology: { id: NAME, name: NAME, workers: new Set(executors.map(({ port }) => port)).size },
    config: readConfig(config),
    components: [component('witness', 'spout' as const), component('sink', 'bolt' as const)],
    ackers: component('__acker', 'bolt' as const),
    topics: [],
  };
}

/** Runs the rebalance that a plan prints for fewer workers, executors and ackers; on Storm 2, with a new cap and timeout. */
export async function assertRebalanceGivesPlan(rig: Rig) {
  const [file, testimony] = ['rebalanced.yaml', 'witness.txt'].map((name) => path.join(rig.directory, name));
  const textWith = (config = {}) =>
    fluxOf(NAME, {
      config: { [WORKERS]: 2, [ACKERS]: 2, [PENDING]: 100, [TIMEOUT]: 600, ...config },
      spouts: { witness: { type: 'WitnessSpout', file: testimony } },
      bolts: { sink: { type: 'FaultyBolt', executors: 4, dropShare: 1 } },
      streams: [['witness', 'sink']],
    });
  const witnessed = (text: string) =>
    waitFor(text, () => fs.existsSync(testimony) && fs.readFileSync(testimony, 'utf8') === text);
  const planFrom = async (text: string) =>
    planned(
      {
        'topology.yaml': text,
        '.storm-flux.yaml': 'latencies: { sink: 2 }\ncluster: { snapshot: now.json }\n',
        'now.json': formatSnapshot(await readingOf(rig)),
      },
      { target: 700, workers: 1 },
    );

  fs.writeFileSync(file, textWith());
  await rig.submit(file);
  await witnessed('100 emitted, 0 timed out');

  const changesConfig = rig.line !== '1.2';
  const text = textWith(changesConfig ? { [PENDING]: 150, [TIMEOUT]: 4 } : {});
  const { plan, rollout } = await planFrom(text);
  await rig.rebalance(...rollout.rebalance, '-w', '0');

  const again = await planFrom(text);
  const { workers, ackers, pending, timeoutSeconds } = again.plan.before;
  assert.deepEqual([workers, ackers, again.plan.components[1].before], [1, 1, { executors: 2, tasks: 4 }]);
  assert.deepEqual([pending, timeoutSeconds, again.rollout], [plan.after.pending, plan.after.timeoutSeconds, {}]);
  if (changesConfig) await witnessed('150 emitted, 150 timed out');
  await rig.kill(NAME);
}
