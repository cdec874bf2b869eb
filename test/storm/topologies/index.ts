import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { StormUi } from '../../../server/src/cluster/storm-ui';
import { waitFor } from '../rig';

export const ORDERS = path.resolve(__dirname, '../../../examples/live/orders.yaml');
export const PAYMENTS = path.join(__dirname, 'payments.yaml');

/** The first measurement in which every component has reported for this long. */
export function settled(ui: StormUi, name: string, seconds: number) {
  const probe = async () => {
    const measurements = await ui.measure(name);
    const { components } = measurements;
    const remaining = seconds - Math.min(...components.map((component) => component.windowSeconds ?? 0));
    if (components.length > 0 && remaining <= 0) return measurements;
    await sleep(1000);
    return undefined;
  };
  return waitFor(`${name} to run for ${seconds} s`, probe, (seconds + 90) * 1000);
}
