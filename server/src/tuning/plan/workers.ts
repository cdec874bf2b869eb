import { WORKERS } from '../../model/config';
import { currentMeasurements } from '../../model/observation';
import { changeSetting } from '../../model/setting';
import { ackersOf, workersOf } from '../../model/topology';
import { count } from '../../syntax/words';
import { MAX_EXECUTORS_PER_CORE } from '../cores';
import { divisorsOf } from '../multiples';
import { scheduledComponents, totalExecutors } from '../placement';
import { sumOf } from '../rates';
import { ackersFor } from './acking';
import { localFeeds, spreadSize } from './feeders';
import { NoPlan } from './request';
import { allocate, UNLIMITED, type Allocation, type Limits } from './search';
import { executorsFor, ROUNDING, type Stage } from './stage';
import type { Sizing } from './stages';

/** How many more executors than the fewest a plan may spend to suit the workers. */
const ALIGNMENT_ALLOWANCE = 1.15;
/** Workers are added once each would have more executors than this, and than it has today. */
const EXECUTORS_PER_WORKER = 32;
const MAX_CANDIDATES = 24;

export interface Goal {
  /** The ceiling to size for: the target over the utilisation. Nothing asks for the most. */
  readonly rate: number | undefined;
  readonly budget: number | undefined;
  readonly machines: number | undefined;
}

export interface Layout extends Allocation {
  /** Nothing where the scheduler decides. */
  readonly workers: number | undefined;
  /** The cores that the workers reach, where they are a limit. */
  readonly cores: number | undefined;
  /** The throughput that would keep busy the cores that today's workers reach. */
  readonly coreRateToday: number;
}

/** Sizes the stages for each likely worker count, and picks by throughput, then cost, then the least upheaval. */
export function chooseLayout(stages: readonly Stage[], goal: Goal, sizing: Sizing): Layout {
  const { topology, context, request } = sizing;
  const current = workersOf(topology);
  const isEditable = current !== undefined && changeSetting(topology.config.number(WORKERS), current + 1) !== undefined;
  if (request.workers !== undefined && request.workers !== current && !isEditable)
    throw new NoPlan(`${WORKERS} cannot be set here: the scheduler ignores it, or its value is not in a file.`);
  const imposed = request.workers ?? (isEditable ? undefined : current);
  const isAligning = context.severities.get('uneven-executors') !== 'off';
  const added = systemExecutors(sizing);
  // A bolt with no known work may as well leave executors idle.
  const feeds = localFeeds(stages, sizing).filter(([, receiver]) => stages[receiver]?.shared);
  const work = sumOf(stages, ({ shared, serial, broadcast, vertex }) => shared + serial + broadcast * vertex.tasks);
  const coreRateToday = (coresFor(current, goal, sizing) ?? Infinity) / work;

  const layoutFor = (workers: number | undefined): Layout[] => {
    const step = (isAligning && workers) || 1;
    // A stage that cannot suit an imposed worker count is left uneven.
    const fitted = stages.map((stage) =>
      imposed && executorsFor(stage, 1, step) === undefined ? { ...stage, mayBeUneven: true } : stage,
    );
    const cores = coresFor(workers, goal, sizing);
    const ackers = ackersFor(workers, goal.rate, sizing) ?? 0;
    const limits: Limits = {
      step,
      boltExecutors: goal.budget ?? Infinity,
      executors: cores ? cores * MAX_EXECUTORS_PER_CORE - ackers - added(workers) : Infinity,
      rate: cores ? cores / work : Infinity,
      feeds: step === 1 ? [] : feeds.filter(([sender]) => !imposed || spreadSize(stages[sender] as Stage, step)),
    };
    const found = allocate(fitted, limits, goal.rate);
    const isUseful = found && (imposed !== undefined || (workers ?? 1) <= sumOf(found.executors, (each) => each));
    return isUseful ? [{ ...found, workers, cores, coreRateToday }] : [];
  };
  if (imposed !== undefined || current === undefined) return layoutFor(imposed)[0] ?? refuse(stages, goal, imposed, sizing);

  const unaligned = allocate(
    stages,
    {
      ...UNLIMITED,
      boltExecutors: goal.budget ?? Infinity,
      executors: MAX_EXECUTORS_PER_CORE * (coresFor(undefined, goal, sizing) ?? Infinity),
    },
    goal.rate,
  );
  const perWorker = Math.max(EXECUTORS_PER_WORKER, sumOf(stages, ({ vertex }) => vertex.executors) / current);
  const preferred = Math.max(current, Math.ceil(sumOf(unaligned?.executors ?? [], (each) => each) / perWorker - ROUNDING));
  const distance = ({ workers = 1 }: Pick<Layout, 'workers'>): number => Math.abs(Math.log(workers / preferred));
  let layouts = candidates(current, preferred, sizing).flatMap(layoutFor);
  const keep = (isBetter: (layout: Layout) => boolean): void => {
    if (layouts.some(isBetter)) layouts = layouts.filter(isBetter);
  };

  const reach = Math.min(goal.rate ?? Infinity, Math.max(...layouts.map(({ throughput }) => throughput)));
  keep(({ throughput }) => throughput >= reach * (1 - 4 * ROUNDING));
  keep(({ workers = 1 }) => workers >= (request.growOnly ? current : Math.min(current, topology.facts.machines ?? 1)));
  const fewest = Math.min(...layouts.map(({ boltExecutors }) => boltExecutors));
  if (goal.rate !== undefined || goal.budget === undefined)
    keep(({ boltExecutors }) => boltExecutors <= fewest * ALIGNMENT_ALLOWANCE);
  return (
    layouts.sort((a, b) => distance(a) - distance(b) || a.boltExecutors - b.boltExecutors)[0] ??
    refuse(stages, goal, undefined, sizing)
  );
}

/** One worker, and the multiples of the machines that the free slots allow, around the preferred count. */
function candidates(current: number, preferred: number, { topology, context }: Sizing): number[] {
  const machines = topology.facts.machines ?? 1;
  const measurements = currentMeasurements(context.observation);
  const slots = (measurements?.cluster.freeSlots ?? Infinity) + (measurements?.topology.workers ?? current);
  const first = Math.max(1, Math.round(Math.min(preferred, slots) / machines) - MAX_CANDIDATES / 2);
  const nearby = Array.from({ length: MAX_CANDIDATES }, (_, index) => (first + index) * machines);
  return [...new Set([1, machines, ...divisorsOf(current), ...nearby])].filter(
    (workers) => workers === 1 || (workers % machines === 0 && workers <= Math.min(slots, Math.max(2 * preferred, machines))),
  );
}

/** Turning the rule off says that the bolts mostly wait, so the cores are then no limit. */
function coresFor(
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
  const hasLoggerEach = topology.config.number('topology.eventlogger.executors').value === null;
  return (workers = 0) => (hasLoggerEach ? today - (workersOf(topology) ?? 0) + workers : today);
}

function refuse(stages: readonly Stage[], goal: Goal, workers: number | undefined, sizing: Sizing): never {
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
