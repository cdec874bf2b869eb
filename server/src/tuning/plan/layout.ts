import { ackersOf, workersOf } from '../../model/topology';
import { count } from '../../words/figures';
import { MAX_EXECUTORS_PER_CORE } from '../cores';
import { EVENT_LOGGERS, scheduledComponents, totalExecutors } from '../placement';
import { sumOf } from '../sums';
import { ackersFor } from './acking';
import { localFeeds, spreadSize } from './feeders';
import type { Goal } from './goal';
import { NoPlan } from './request';
import { allocate, UNLIMITED, type Allocation, type Limits } from './search';
import type { Sizing } from './sizing';
import { executorsFor, ROUNDING, type Stage } from './stage';

export interface Layout extends Allocation {
  /** Nothing where the scheduler decides. */
  readonly workers: number | undefined;
  /** The cores that the workers reach, where they are a limit. */
  readonly cores: number | undefined;
}

/** Sizes the stages for a number of workers. When that number is imposed, stages that cannot suit it are left uneven. */
export function layoutMaker(
  stages: readonly Stage[],
  goal: Goal,
  isImposed: boolean,
  sizing: Sizing,
): (workers: number | undefined) => Layout | undefined {
  const isAligning = sizing.context.severities.get('uneven-executors') !== 'off';
  const added = systemExecutors(sizing);
  const feeds = localFeeds(stages, sizing);
  return (workers) => {
    const step = (isAligning && workers) || 1;
    const fitted = stages.map((stage) =>
      isImposed && executorsFor(stage, 1, step) === undefined ? { ...stage, mayBeUneven: true } : stage,
    );
    const cores = coresFor(workers, goal, sizing);
    const ackers = ackersFor(workers, goal.rate, sizing) ?? 0;
    const limits: Limits = {
      step,
      boltExecutors: goal.budget ?? Infinity,
      executors: cores ? cores * MAX_EXECUTORS_PER_CORE - ackers - added(workers) : Infinity,
      rate: coreCeiling(stages, cores),
      feeds: step === 1 ? [] : feeds.filter(([sender]) => !isImposed || spreadSize(stages[sender] as Stage, step)),
    };
    const found = allocate(fitted, limits, goal.rate);
    const isUseful = found && (isImposed || (workers ?? 1) <= sumOf(found.executors, (each) => each));
    return isUseful ? { ...found, workers, cores } : undefined;
  };
}

/** The throughput at which every core is executing. */
export function coreCeiling(stages: readonly Stage[], cores = Infinity): number {
  return cores / sumOf(stages, ({ shared, serial, broadcast, vertex }) => shared + serial + broadcast * vertex.tasks);
}

/** Turning the rule off says that the bolts mostly wait, so the cores are then no limit. */
export function coresFor(
  workers: number | undefined,
  { machines, rate, budget }: Goal,
  { topology, context }: Sizing,
): number | undefined {
  const { cores } = topology.facts;
  const isLimit = context.severities.get('oversubscribed-cores') !== 'off' || (rate ?? budget) === undefined;
  return isLimit && machines && cores ? Math.min(machines, workers ?? machines) * cores : undefined;
}

/** Event loggers and metrics consumers, by the number of workers. */
function systemExecutors({ topology }: Sizing): (workers: number | undefined) => number {
  const system = (scheduledComponents(topology) ?? []).filter(({ id }) => id.startsWith('__'));
  const today = Math.max(0, totalExecutors(system) - (ackersOf(topology) ?? 0));
  const hasLoggerEach = topology.config.number(EVENT_LOGGERS).value === null;
  return (workers = 0) => (hasLoggerEach ? today - (workersOf(topology) ?? 0) + workers : today);
}

export function refuse(stages: readonly Stage[], goal: Goal, workers: number | undefined, sizing: Sizing): never {
  const least = allocate(stages, UNLIMITED, ROUNDING)?.boltExecutors ?? 0;
  const bolts = stages.filter(({ vertex }) => vertex.kind === 'bolt');
  if (goal.budget !== undefined && goal.budget < least) {
    const kept = least > bolts.length ? ', as those that are pinned or cannot be sized keep theirs' : ', one each';
    throw new NoPlan(
      `${count(goal.budget, 'executor')} cannot run ${count(bolts.length, 'bolt')}: they need at least ${least}${kept}.`,
    );
  }
  const cores = coresFor(workers, goal, sizing);
  throw new NoPlan(
    cores
      ? `Even at its smallest, the topology has more than ${MAX_EXECUTORS_PER_CORE} executors for each of the ${count(cores, 'core')} that its workers can reach. If its bolts mostly wait on I/O, turn off oversubscribed-cores and give a target.`
      : `No size within the limits suits ${count(workers ?? 1, 'worker')}.`,
  );
}
