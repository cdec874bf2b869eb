import { WORKERS } from '../../model/config';
import { workersOf, type Topology } from '../../model/topology';
import { alignedWorkerCounts, usefulWorkers } from '../../tuning/alignment';
import { scheduledComponents, totalExecutors } from '../../tuning/placement';
import { count, figure } from '../../words/figures';
import { listed } from '../../words/phrases';
import type { Rule } from '../rule';
import { spanOfSetting } from '../setting-problems';
import { workersFix } from './worker-fixes';

export const idleWorkers: Rule = {
  name: 'idle-workers',
  severity: 'warning',
  summary: 'There are more workers than executors to run in them.',
  why: 'A worker that gets no executor is never started, and one that gets only an acker holds a slot and a JVM for next to nothing.',
  bad: { config: 'topology.workers: 8' },
  good: { config: 'topology.workers: 2' },
  *topology(topology) {
    const idle = idleWorkerCount(topology);
    const workers = workersOf(topology);
    if (!workers || idle === 0) return;
    const executors = workers - idle;
    const scheduled = scheduledComponents(topology);
    const started = scheduled ? Math.min(workers, totalExecutors(scheduled)) : workers;
    const fates = [
      started > executors ? `at least ${figure(started - executors)} would run only Storm's own executors, such as ackers` : '',
      started < workers ? `${figure(workers - started)} would never start` : '',
    ];
    const best =
      alignedWorkerCounts(topology, executors + 1).find((option) => option <= executors && option > 1) ??
      executors - (executors > (topology.facts.machines ?? 1) ? executors % (topology.facts.machines ?? 1) : 0);
    yield {
      at: spanOfSetting(topology.config.number(WORKERS), topology.anchor),
      message: `${count(workers, 'worker')} for ${count(executors, 'executor')} of spouts and bolts: ${listed(fates.filter(Boolean))}.`,
      fixes: () => [workersFix(topology, best)],
    };
  },
};

/** How many workers there are beyond the executors of spouts and bolts. */
export function idleWorkerCount(topology: Topology): number {
  return Math.max(0, (workersOf(topology) ?? 0) - usefulWorkers(topology));
}
