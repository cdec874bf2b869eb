import type { MeasuredBolt, Measurements } from '../../model/measurements';
import type { Example } from '../rule';

interface Extras {
  /** Further spouts and bolts. */
  readonly beside?: Measurements['components'];
  readonly config?: Measurements['config'];
}

/** An example in which a snapshot stands for the cluster. */
export function withSnapshot(bolt: Partial<MeasuredBolt>, settings = '', { beside = [], config = {} }: Extras = {}): Example {
  const snapshot = {
    format: 'storm-flux-snapshot',
    version: 1,
    takenAt: 1_800_000_000_000,
    cluster: {},
    topology: { id: 'orders-1-1799990000', name: 'orders' },
    config,
    components: [{ id: 'enrich', kind: 'bolt', ...ONE_EXECUTOR, ...bolt }, ...beside],
    topics: [],
  };
  return {
    settings: `${settings}cluster:\n  snapshot: snapshot.json`,
    files: { 'snapshot.json': `${JSON.stringify(snapshot, undefined, 2)}\n` },
  };
}

export const ONE_EXECUTOR = { executors: 1, tasks: 1, windowSeconds: 600 };

/** A rate, kept up for ten minutes. */
export function flowOf(perSecond: number): { count: number; perSecond: number } {
  return { count: 600 * perSecond, perSecond };
}

/** The example's bolt, and a second one that it feeds. */
export const WITH_STORE: Example = {
  bolts: '- id: "store"\n  className: "com.acme.WriteBolt"',
  streams: '- from: "enrich"\n  to: "store"\n  grouping:\n    type: SHUFFLE',
};
