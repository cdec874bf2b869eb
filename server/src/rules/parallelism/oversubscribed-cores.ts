import { WORKERS } from '../../model/config';
import { sizedVertices, workersOf } from '../../model/topology';
import { MAX_EXECUTORS_PER_CORE } from '../../tuning/cores';
import { scheduledComponents, totalExecutors } from '../../tuning/placement';
import { count, figure } from '../../words/figures';
import type { Rule } from '../rule';
import { spanOfSetting } from '../setting-problems';

const settings = 'machines: 2\ncores: 4';

export const oversubscribedCores: Rule = {
  name: 'oversubscribed-cores',
  severity: 'info',
  summary: 'There are more than two executors for each core.',
  why: 'Busy executors then take turns on the CPU, and more of them add nothing. It is tolerable for bolts that mostly wait on I/O. Ackers count as executors, and only machines that get a worker count: 2 workers can use the cores of 2 machines at most. This needs `machines` and `cores` in the project settings.',
  bad: { settings, config: 'topology.workers: 2', bolt: 'parallelism: 32' },
  good: { settings, config: 'topology.workers: 2', bolt: 'parallelism: 12' },
  *topology(topology) {
    const { machines, cores } = topology.facts;
    if (!machines || !cores) return;
    // With part of the topology unknown, what we can see is still a lower bound.
    const all = scheduledComponents(topology);
    const executors = totalExecutors(all ?? sizedVertices(topology));
    const used = Math.min(machines, workersOf(topology) ?? machines);
    if (executors <= MAX_EXECUTORS_PER_CORE * used * cores) return;
    const setting = topology.config.number(WORKERS);
    const reach = used < machines ? ` (${count(used, 'worker')} can use only ${used} of the ${machines} machines)` : '';
    yield {
      at: spanOfSetting(setting, topology.anchor),
      message: `${all ? '' : 'At least '}${count(executors, 'executor')}${all ? ', ackers included,' : ''} on ${count(used * cores, 'core')}${reach} is ${figure(executors / (used * cores))} for each core. Above ${MAX_EXECUTORS_PER_CORE}, only bolts that wait on I/O gain from more.`,
    };
  },
};
