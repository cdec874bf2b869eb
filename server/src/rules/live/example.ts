import type { MeasuredBolt } from '../../model/measurements';
import type { Example } from '../rule';

/** An example in which a snapshot stands for the cluster. */
export function withSnapshot(bolt: Partial<MeasuredBolt>, settings = ''): Example {
  const snapshot = {
    format: 'storm-flux-snapshot',
    version: 1,
    takenAt: 1_800_000_000_000,
    cluster: {},
    topology: { id: 'orders-1-1799990000', name: 'orders' },
    config: {},
    components: [{ id: 'enrich', kind: 'bolt', executors: 1, tasks: 1, windowSeconds: 600, ...bolt }],
    topics: [],
  };
  return {
    settings: `${settings}cluster:\n  snapshot: snapshot.json`,
    files: { 'snapshot.json': `${JSON.stringify(snapshot, undefined, 2)}\n` },
  };
}
