import { ACKERS, WORKERS } from '../model/config';
import { changeSetting, together, type Change } from '../model/setting';
import { allSizedVertices, sizedVertices, workersOf, type SizedVertex, type Topology } from '../model/topology';
import { divisorsOf, greatestCommonDivisor, multiplesAround, neighbours } from './multiples';
import { totalExecutors } from './placement';
import { suitedTaskCounts } from './partitions';
import { resize, tasksFor } from './resize';

export interface Alignment {
  readonly workers: number;
  readonly resized: readonly { readonly vertex: SizedVertex; readonly executors: number }[];
  readonly changes: readonly Change[];
}

const MAX_CANDIDATES = 64;

/** One executor is a choice, so only components with several have to fit the workers. */
export function spreadVertices(topology: Topology): SizedVertex[] {
  return sizedVertices(topology).filter(({ executors }) => executors > 1);
}

/** The nearest worker counts that divide every component and that the machines divide. */
export function alignedWorkerCounts(topology: Topology, workers: number): number[] {
  const machines = topology.facts.machines ?? 1;
  const common = spreadVertices(topology).reduce((divisor, { executors }) => greatestCommonDivisor(divisor, executors), 0);
  const candidates =
    common === 0 ? multiplesAround(workers, machines) : divisorsOf(common).filter((count) => count % machines === 0);
  return neighbours(
    workers,
    candidates.filter((count) => count <= usefulWorkers(topology)),
  );
}

/** The nearest executor counts that the workers divide, with the changes that set each. */
export function alignedExecutorCounts(
  vertex: SizedVertex,
  workers: number,
  topology: Topology,
): { executors: number; changes: Change[] }[] {
  const suited = suitedTaskCounts(vertex, topology);
  const options = suited
    ? neighbours(
        vertex.executors,
        suited.filter((option) => option % workers === 0),
      )
    : multiplesAround(vertex.executors, workers);
  return options.flatMap((executors) => {
    const changes = resize(vertex, executors, tasksFor(vertex, executors, topology), topology);
    return changes ? { executors, changes } : [];
  });
}

/**
 * The fewest changes after which tasks, executors, workers and machines all divide. The workers stay within a factor
 * of two of today's, since one worker divides anything and is no answer.
 */
export function alignWholeTopology(topology: Topology): Alignment | undefined {
  const current = workersOf(topology);
  if (!current) return undefined;
  const step = topology.facts.machines ?? 1;
  const centre = Math.round(current / step);
  const candidates = Array.from({ length: MAX_CANDIDATES }, (_, index) => (centre - MAX_CANDIDATES / 2 + index) * step).filter(
    (workers) => workers >= Math.max(Math.min(2, current), current / 2) && workers <= Math.max(current * 2, step),
  );
  const drift = ({ workers, resized }: Alignment): number =>
    resized.reduce(
      (total, { vertex, executors }) => total + Math.abs(Math.log(executors / vertex.executors)),
      Math.abs(Math.log(workers / current)),
    );
  return candidates
    .flatMap((workers) => alignTo(workers, current, topology) ?? [])
    .sort((a, b) => a.changes.length - b.changes.length || drift(a) - drift(b))[0];
}

/** The changes that set the worker count, and keep an acker count that matched it in step. */
export function changeWorkers({ config }: Topology, workers: number): Change[] | undefined {
  const [setting, ackers] = [config.number(WORKERS), config.number(ACKERS)];
  const fallsShort = typeof ackers.value === 'number' && ackers.value === setting.value && ackers.value < workers;
  return together(changeSetting(setting, workers), (fallsShort && changeSetting(ackers, workers)) || []);
}

function alignTo(workers: number, current: number, topology: Topology): Alignment | undefined {
  const resized: Alignment['resized'][number][] = [];
  const parts = [workers === current ? [] : changeWorkers(topology, workers)];
  for (const vertex of spreadVertices(topology)) {
    if (vertex.executors % workers !== 0) {
      const [fewest] = alignedExecutorCounts(vertex, workers, topology).sort((a, b) => a.changes.length - b.changes.length);
      if (!fewest) return undefined;
      resized.push({ vertex, executors: fewest.executors });
      parts.push(fewest.changes);
    } else if (vertex.tasks % vertex.executors !== 0) {
      resized.push({ vertex, executors: vertex.executors });
      parts.push(resize(vertex, vertex.executors, tasksFor(vertex, vertex.executors, topology), topology));
    }
  }
  const changes = together(...parts);
  const added = resized.reduce((total, { vertex, executors }) => total + executors - vertex.executors, 0);
  return changes && workers <= usefulWorkers(topology) + added ? { workers, resized, changes } : undefined;
}

/** More workers than spouts and bolts have executors would sit idle. */
export function usefulWorkers(topology: Topology): number {
  return totalExecutors(allSizedVertices(topology) ?? []) || Infinity;
}
