import type { Value } from '../model/setting';
import { ackersOf, allSizedVertices, workersOf, type Topology } from '../model/topology';
import { figure } from '../words/figures';
import { sumOf } from './sums';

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

export const EVENT_LOGGERS = 'topology.eventlogger.executors';
export const METRICS_CONSUMERS = 'topology.metrics.consumer.register';
export const MAX_PLACED_WORKERS = 256;

/** Everything that the scheduler places, in its order; nothing when a part is unknown. */
export function scheduledComponents(topology: Topology): Scheduled[] | undefined {
  const vertices = allSizedVertices(topology);
  const ackers = ackersOf(topology);
  const loggerSetting = topology.config.number(EVENT_LOGGERS);
  const loggers = loggerSetting.value === null ? workersOf(topology) : loggerSetting.value;
  const consumers = metricsConsumers(topology);
  if (!vertices || ackers === undefined || loggers === undefined || !consumers) return undefined;
  const added = [['__acker', ackers] as const, ['__eventlogger', loggers] as const, ...consumers];
  return [...vertices, ...added.map(([id, executors]) => ({ id, executors, tasks: executors }))]
    .filter(({ executors }) => executors > 0)
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Those that the topology registers, or else the cluster: one list replaces the other. */
function metricsConsumers({ config, facts }: Topology): [id: string, executors: number][] | undefined {
  const prefix = facts.stormVersion?.isIn({ before: '2.0.0' }) ? '__metrics' : '__metrics_';
  const seen = new Map<string, number>();
  const { value } = config.list(METRICS_CONSUMERS);
  const consumers = (value === null ? [] : value)?.map((consumer): [string, number] | undefined => {
    const given: ReadonlyMap<unknown, Value> = consumer instanceof Map ? consumer : new Map();
    const [className, hint] = [given.get('class'), given.get('parallelism.hint')];
    const executors = hint === null || !(given.has('parallelism.hint') || given.has(undefined)) ? 1 : hint;
    if (typeof className !== 'string' || typeof executors !== 'number') return undefined;
    const occurrence = (seen.get(className) ?? 0) + 1;
    seen.set(className, occurrence);
    return [`${prefix}${className}${occurrence > 1 ? `#${occurrence}` : ''}`, executors];
  });
  return consumers?.every((consumer) => consumer !== undefined) ? consumers : undefined;
}

export function totalExecutors(components: readonly Scheduled[]): number {
  return sumOf(components, ({ executors }) => executors);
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

/** So many holders have so many items each. */
export interface Share {
  readonly holders: number;
  readonly items: number;
}

/** "two run 2, two run 1", or "each runs 3". */
export function describeShares(shares: readonly Share[], verb: string): string {
  const [only, another] = shares;
  if (only && !another) return `each ${verb}s ${figure(only.items)}`;
  const group = ({ holders, items }: Share): string =>
    `${NUMBER_WORDS[holders] ?? figure(holders)} ${verb}${holders === 1 ? 's' : ''} ${items === 0 ? 'none' : figure(items)}`;
  return shares.map(group).join(', ');
}

/** How `items` fall on `holders` when they are dealt in turn. */
export function describeSpread(items: number, holders: number, verb = 'run'): string {
  const least = Math.floor(items / holders);
  const fuller = items % holders;
  const rest = { holders: holders - fuller, items: least };
  return describeShares(fuller === 0 ? [rest] : [{ holders: fuller, items: least + 1 }, rest], verb);
}
