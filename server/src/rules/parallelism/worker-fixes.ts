import { WORKERS } from '../../model/config';
import { workersOf, type Topology } from '../../model/topology';
import { listed } from '../../words/phrases';
import { alignedWorkerCounts, alignWholeTopology, changeWorkers } from '../../tuning/alignment';
import { fix, type Fix } from '../rule';

/** The nearest worker counts that fit the components and the machines, then one edit that aligns everything. */
export function workerFixes(topology: Topology, workers: number): (Fix | undefined)[] {
  const counts = alignedWorkerCounts(topology, workers);
  return [...counts.map((option) => workersFix(topology, option)), alignmentFix(topology)];
}

export function workersFix(topology: Topology, workers: number): Fix | undefined {
  const changes = changeWorkers(topology, workers);
  return fix(`Set ${WORKERS} to ${workers}${changes && changes.length > 1 ? ', and the ackers with them' : ''}`, changes);
}

export function alignmentFix(topology: Topology): Fix | undefined {
  const alignment = alignWholeTopology(topology);
  // With only the workers to change, a plainer fix says the same.
  if (!alignment || alignment.resized.length === 0) return undefined;
  const parts = alignment.resized.map(({ vertex, executors }) =>
    executors === vertex.executors ? `the tasks of ${vertex.id}` : `${vertex.id} ${vertex.executors} → ${executors}`,
  );
  const workers = alignment.workers === workersOf(topology) ? [] : [`workers ${workersOf(topology)} → ${alignment.workers}`];
  return fix(`Align the whole topology: ${listed([...workers, ...parts], 'and', 4)}`, alignment.changes);
}
