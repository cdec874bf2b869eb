import { WORKERS } from '../../model/config';
import { currentMeasurements } from '../../model/observation';
import { workersOf } from '../../model/topology';
import { divisorsOf } from '../multiples';
import { sumOf } from '../sums';
import type { Goal } from './goal';
import { layoutMaker, refuse, type Layout } from './layout';
import { NoPlan } from './request';
import type { Sizing } from './sizing';
import { ROUNDING, type Stage } from './stage';

/** How many more executors than the fewest a plan may spend to suit the workers. */
const ALIGNMENT_ALLOWANCE = 1.15;
/** Workers are added once each would have more executors than this, and than it has today. */
const EXECUTORS_PER_WORKER = 32;
const MAX_CANDIDATES = 24;

/** Sizes the stages for each likely worker count, and picks by throughput, then cost, then the least upheaval. */
export function chooseLayout(stages: readonly Stage[], goal: Goal, sizing: Sizing): Layout {
  const { topology, request } = sizing;
  const current = workersOf(topology);
  const isEditable = current !== undefined && topology.config.number(WORKERS).isEditable;
  if (request.workers !== undefined && request.workers !== current && !isEditable)
    throw new NoPlan(`${WORKERS} cannot be set here: the scheduler ignores it, or its value is not in a file.`);
  const imposed = request.workers ?? (isEditable ? undefined : current);
  const layoutFor = layoutMaker(stages, goal, imposed !== undefined, sizing);
  if (imposed !== undefined || current === undefined) return layoutFor(imposed) ?? refuse(stages, goal, imposed, sizing);

  const unaligned = layoutFor(undefined);
  const perWorker = Math.max(EXECUTORS_PER_WORKER, sumOf(stages, ({ vertex }) => vertex.executors) / current);
  const preferred = Math.max(current, Math.ceil(sumOf(unaligned?.executors ?? [], (each) => each) / perWorker - ROUNDING));
  const distance = ({ workers = 1 }: Pick<Layout, 'workers'>): number => Math.abs(Math.log(workers / preferred));
  let layouts = candidates(current, preferred, sizing).flatMap((workers) => layoutFor(workers) ?? []);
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
