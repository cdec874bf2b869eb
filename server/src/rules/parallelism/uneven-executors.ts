import { MAX_TASKS, WORKERS } from '../../model/config';
import { nameOf, workersOf, type SizedVertex } from '../../model/topology';
import { alignedExecutorCounts, alignedWorkerCounts, alignWholeTopology, spreadVertices } from '../../tuning/alignment';
import { suitedTaskCounts } from '../../tuning/partitions';
import { describeSpread } from '../../tuning/placement';
import { count } from '../../words/figures';
import { listed } from '../../words/phrases';
import { fix, type Fix, type Rule } from '../rule';
import { relatedAt, relatedSetting, spanOfSetting } from '../setting-problems';
import { idleWorkerCount } from './idle-workers';
import { alignmentFix, workerFixes, workersFix } from './worker-fixes';

export const unevenExecutors: Rule = {
  name: 'uneven-executors',
  severity: 'info',
  summary: 'Executors are not a multiple of workers.',
  why: 'Some workers then run more of the component than others, and fill up first. A single executor is taken to be a choice, and a Kafka spout is left alone where its partitions allow no even spread. If more than one spout or bolt is uneven, and most of them are, there is one finding on `topology.workers` instead. It is off under the resource-aware scheduler.',
  bad: { config: 'topology.workers: 4', spout: 'parallelism: 4', bolt: 'parallelism: 6' },
  good: { config: 'topology.workers: 4', spout: 'parallelism: 4', bolt: 'parallelism: 8' },
  *topology(topology) {
    const workers = workersOf(topology);
    if (!workers || idleWorkerCount(topology) > 0) return;
    const spread = spreadVertices(topology);
    const all = spread.filter(({ executors }) => executors % workers !== 0);
    // A spout's partitions, or the limit on tasks, can rule out every even spread, and then there is nothing to advise.
    const isCapped = (topology.config.number(MAX_TASKS).value ?? Infinity) < workers;
    const held = all.filter((vertex) => isCapped || suitedTaskCounts(vertex, topology)?.every((tasks) => tasks % workers !== 0));
    const isConstrained = held.length > 0 || (all.length > 1 && topology.facts.machines !== undefined);
    const canAlign = !isConstrained || alignWholeTopology(topology) !== undefined;
    const uneven = canAlign ? all : all.filter((vertex) => !held.includes(vertex));
    const describe = ({ executors }: SizedVertex): string =>
      `${count(executors, 'executor')} on ${count(workers, 'worker')}: ${describeSpread(executors, workers)}`;
    const setting = topology.config.number(WORKERS);
    const [first, second] = uneven;
    if (canAlign && first && second && uneven.length > spread.length / 2) {
      yield {
        at: spanOfSetting(setting, topology.anchor),
        message: `${count(workers, 'worker')} do not divide the executors of ${listed(
          uneven.map(({ id, executors }) => `${id} (${executors})`),
          'and',
          5,
        )}. ${nameOf(first)} has ${describe(first)}.`,
        related: uneven
          .slice(0, 20)
          .flatMap((vertex) => relatedAt(spanOfSetting(vertex.parallelism, vertex.anchor), describe(vertex))),
        fixes: () => workerFixes(topology, workers),
      };
      return;
    }
    for (const vertex of uneven) {
      const nearest = (): (Fix | undefined)[] =>
        alignedExecutorCounts(vertex, workers, topology).map(({ executors, changes }) =>
          fix(`Set ${vertex.parallelism.name} to ${executors}${changes.length > 1 ? ', with tasks to match' : ''}`, changes),
        );
      yield {
        at: spanOfSetting(vertex.parallelism, vertex.anchor),
        message: `${nameOf(vertex)} has ${describe(vertex)}.`,
        related: relatedSetting(setting),
        fixes: () => [
          ...nearest(),
          ...(held.includes(vertex)
            ? workerFixes(topology, workers)
            : uneven.length > 1
              ? [alignmentFix(topology)]
              : alignedWorkerCounts(topology, workers)
                  .filter((option) => option > 1)
                  .map((option) => workersFix(topology, option))),
        ],
      };
    }
  },
};
