// Runs the rebalance command that a plan prints, on the overloaded example.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatSnapshot } from '../../server/src/cluster/snapshot';
import { rebalanceCommand } from '../../server/src/tuning/plan/rollout';
import { waitFor } from '../storm/rig';
import { ORDERS } from '../storm/topologies';
import { planned } from '../support/plans';
import type { Bench } from './bench';
import { throughputOf } from './plans';

export async function checkRebalance({ rig, read }: Bench) {
  // On 2.8, a tuple that crosses between a LocalCluster's workers during a rebalance ends its JVM.
  const text = readFileSync(ORDERS, 'utf8').replace('workers: 2', `workers: ${rig.line === '2.8' ? 1 : 2}`);
  const file = join(rig.directory, 'orders.yaml');
  writeFileSync(file, text);
  await rig.submit(file);
  const { rollout, sizes, throughput } = planned(
    {
      'orders.yaml': text,
      '.storm-flux.yaml': 'cluster:\n  snapshot: now.json\n',
      'now.json': formatSnapshot(await read('orders', 15)),
    },
    { target: 580 },
  );
  console.log(rebalanceCommand(rollout.rebalance));
  await rig.rebalance(...rollout.rebalance, '-w', '0');
  await waitFor('the planned sizes', async () => {
    const { components = [] } = await read('orders', 0).catch(() => ({}));
    return Object.entries(sizes).every(([id, size]) => components.some((each) => each.id === id && each.executors === size));
  });
  const measured = throughputOf([await read('orders', 12), await read('orders', 24)]);
  console.log(
    `It runs with the planned sizes, at ${Math.round(measured)}/s of the 600 offered. The predicted ceiling is ${Math.round(throughput)}/s.`,
  );
}
