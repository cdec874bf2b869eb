import { WORKERS } from '../../model/config';
import { workersOf } from '../../model/topology';
import { usefulWorkers } from '../../tuning/alignment';
import { multiplesAround } from '../../tuning/multiples';
import { describeSpread } from '../../tuning/placement';
import { count } from '../../words/figures';
import type { Rule } from '../rule';
import { spanOfSetting } from '../setting-problems';
import { workerFixes, workersFix } from './worker-fixes';

const settings = 'machines: 3';

export const unevenWorkers: Rule = {
  name: 'uneven-workers',
  severity: 'info',
  summary: 'Workers are not a multiple of machines.',
  why: 'With 5 workers on 2 machines, one machine runs 3 and the other 2. The first carries more of the load, and sets the pace. A single worker is taken to be a choice. This needs `machines` in the project settings, or a connected cluster.',
  bad: { settings, config: 'topology.workers: 4', spout: 'parallelism: 12', bolt: 'parallelism: 12' },
  good: { settings, config: 'topology.workers: 3', spout: 'parallelism: 12', bolt: 'parallelism: 12' },
  *topology(topology) {
    const workers = workersOf(topology);
    const { machines } = topology.facts;
    if (!workers || workers === 1 || !machines || workers % machines === 0) return;
    yield {
      at: spanOfSetting(topology.config.number(WORKERS), topology.anchor),
      message: `${count(workers, 'worker')} on ${count(machines, 'machine')}: ${describeSpread(workers, machines)}.`,
      fixes: () => {
        const aligned = workerFixes(topology, workers);
        if (aligned.some(Boolean)) return aligned;
        const useful = multiplesAround(workers, machines).filter((option) => option <= usefulWorkers(topology));
        return (useful.length > 0 ? useful : [1]).map((option) => workersFix(topology, option));
      },
    };
  },
};
