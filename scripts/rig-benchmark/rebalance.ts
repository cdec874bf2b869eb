// Runs the rebalance command that a plan prints, on the overloaded example.
import { readFileSync } from 'node:fs';
import { formatSnapshot } from '../../server/src/cluster/snapshot';
import { rebalanceCommand } from '../../server/src/tuning/plan/rollout';
import { waitFor } from '../../test/storm/rig';
import { ORDERS } from '../../test/storm/topologies';
import { planned } from '../../test/support/plans';
import type { Bench } from './bench';
import { throughputOf } from './plans';

export async function checkRebalance({ rig, read }: Bench) {
  await rig.submit(ORDERS);
  const { rollout, sizes, throughput } = planned(
    {
      'orders.yaml': readFileSync(ORDERS, 'utf8'),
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
