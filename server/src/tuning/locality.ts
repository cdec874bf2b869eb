import type { Stream, Topology } from '../model/topology';

export const NO_LOAD_AWARENESS = 'topology.disable.loadaware.messaging';

/**
 * Whether a stream's tuples stay in the sender's worker when the receiver has an executor there. Storm 2's SHUFFLE
 * does so until that worker's queues are nearly full, which a pending cap usually prevents.
 */
export function staysLocal({ grouping }: Stream, { config, facts }: Topology): boolean {
  if (grouping === 'LOCAL_OR_SHUFFLE') return true;
  return (
    grouping === 'SHUFFLE' &&
    facts.stormVersion?.isIn({ from: '2.0.0' }) === true &&
    config.boolean(NO_LOAD_AWARENESS).value !== true
  );
}
