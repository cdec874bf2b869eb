import type * as Cluster from '../cluster/index';

/** Loads the cluster code on first use. */
export function cluster(): typeof Cluster {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- a snapshot is read in the middle of a synchronous check
  return require('../cluster/index') as typeof Cluster;
}
