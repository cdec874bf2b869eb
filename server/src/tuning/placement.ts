import { ackersOf, allSizedVertices, workersOf, type Topology } from '../model/topology';
import { child, itemsOf, numberOf, stringOf } from '../syntax/nodes';
import { figure } from '../syntax/words';

/** A spout, a bolt, or one of the components that Storm adds. */
export interface Scheduled {
  readonly id: string;
  readonly executors: number;
  readonly tasks: number;
}

export interface WorkerLoad {
  /** From 0, when the number of machines is known. */
  readonly machine: number | undefined;
  readonly components: readonly Scheduled[];
}

export const MAX_PLACED_WORKERS = 256;

/** Everything that the scheduler places, in its order; nothing when a part is unknown. */
export function scheduledComponents(topology: Topology): Scheduled[] | undefined {
  const vertices = allSizedVertices(topology);
  const ackers = ackersOf(topology);
  const loggerSetting = topology.config.number('topology.eventlogger.executors');
  const loggers = loggerSetting.value === null ? workersOf(topology) : loggerSetting.value;
  const consumers = topology.config.source.entries.get('topology.metrics.consumer.register')?.value;
  if (!vertices || ackers === undefined || loggers === undefined || consumers?.kind === 'unknown') return undefined;

  const isStorm1 = topology.facts.stormVersion?.isIn({ before: '2.0.0' });
  const seen = new Map<string, number>();
  const metrics = itemsOf(consumers).map((consumer): [string, number] => {
    const className = stringOf(child(consumer, 'class')) ?? '';
    const occurrence = (seen.get(className) ?? 0) + 1;
    seen.set(className, occurrence);
    return [
      `__metrics${isStorm1 ? '' : '_'}${className}${occurrence > 1 ? `#${occurrence}` : ''}`,
      numberOf(child(consumer, 'parallelism.hint')) ?? 1,
    ];
  });
  const added = [['__acker', ackers] as const, ['__eventlogger', loggers] as const, ...metrics];
  return [...vertices, ...added.map(([id, executors]) => ({ id, executors, tasks: executors }))]
    .filter(({ executors }) => executors > 0)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

export function totalExecutors(components: readonly Scheduled[]): number {
  return components.reduce((total, { executors }) => total + executors, 0);
}

/** EvenScheduler deals executors round-robin in order of component id, and takes slots from each machine in turn. */
export function place(topology: Topology): WorkerLoad[] | undefined {
  const components = scheduledComponents(topology);
  const workers = workersOf(topology);
  if (!components || !workers || workers > MAX_PLACED_WORKERS) return undefined;
  const { machines } = topology.facts;
  const loads = Array.from({ length: workers }, (_, worker) => ({
    machine: machines && worker % machines,
    components: [] as Scheduled[],
  }));
  let dealt = 0;
  for (const { id, executors, tasks } of components) {
    // The first executors hold the tasks that do not divide evenly.
    const fuller = tasks % executors;
    for (let first = 0; first < Math.min(executors, workers); first++) {
      const among = (count: number): number => Math.max(0, Math.ceil((count - first) / workers));
      const share = { id, executors: among(executors), tasks: among(executors) * Math.floor(tasks / executors) + among(fuller) };
      loads[(dealt + first) % workers]?.components.push(share);
    }
    dealt += executors;
  }
  return loads;
}

const NUMBER_WORDS = ['none', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** How `items` fall on `holders`: "two run 2, two run 1", or "each runs 3". */
export function describeSpread(items: number, holders: number, verb = 'run'): string {
  const least = Math.floor(items / holders);
  const fuller = items % holders;
  const group = (size: number, share: number): string =>
    `${NUMBER_WORDS[size] ?? figure(size)} ${verb}${size === 1 ? 's' : ''} ${share === 0 ? 'none' : figure(share)}`;
  return fuller === 0 ? `each ${verb}s ${figure(least)}` : `${group(fuller, least + 1)}, ${group(holders - fuller, least)}`;
}
