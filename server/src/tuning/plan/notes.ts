import { boltsOf } from '../../model/measurements';
import { currentMeasurements } from '../../model/observation';
import { count, figure, percent, perSecond } from '../../words/figures';
import { listed, quote } from '../../words/phrases';
import { MAX_EXECUTORS_PER_CORE } from '../cores';
import { diagnose } from '../diagnosis/diagnose';
import { isAsynchronous } from '../diagnosis/normal';
import { confinementNote } from './feeders';
import type { Layout } from './layout';
import { RESTRICTIONS } from './restrictions';
import type { Draft } from './result';
import { allocate, UNLIMITED } from './search';
import type { Sizing } from './sizing';
import { executorsFor, ROUNDING, type Stage } from './stage';

/** What the figures alone do not say: why a goal is missed, and where the prediction may not hold. */
export function notesOn(plan: Draft, stages: readonly Stage[], layout: Layout, sizing: Sizing): string[] {
  const { topology, context, request } = sizing;
  const { goal, before, after, components } = plan;
  const measurements = currentMeasurements(context.observation);
  const unknown = components.filter(({ restriction }) => restriction === 'unknown-latency').map(({ vertex }) => vertex.id);
  const asynchronous = measurements
    ? boltsOf(measurements)
        .filter(isAsynchronous)
        .map(({ id }) => id)
    : [];
  const spare = goal.rate === undefined && goal.budget !== undefined ? goal.budget - layout.boltExecutors : 0;
  const wished =
    request.workers ??
    Math.max(before.workers ?? 1, layout.cores && plan.reached !== true ? (goal.machines ?? 1) : 1, after.workers ?? 1);
  const misfits = stages
    .filter((stage) => after.workers && executorsFor(stage, 1, wished) === undefined)
    .map(({ vertex }) => vertex.id);
  const doubts = diagnose(topology, context).flatMap(({ kind, reason, component = '' }) =>
    reason === 'no-baseline'
      ? `With no baseline, the latency of ${quote(component)} is taken to be normal. If it waits on a slow system, more executors will not help.`
      : kind === 'saturated-supervisors'
        ? 'The supervisors are short of CPU. The plan holds only once they have the cores for it.'
        : [],
  );
  return [
    shortfall(plan, stages, layout),
    after.throughput < before.throughput * 0.99 &&
      after.throughput < (goal.rate ?? Infinity) * 0.99 &&
      "This is slower than today's sizes, which are beyond the plan's limits.",
    spare > 0 &&
      `${count(spare, 'executor')} of the ${figure(goal.budget ?? 0)} would add nothing, and ${spare === 1 ? 'is' : 'are'} left out.`,
    request.workers === undefined &&
      (after.workers ?? 0) < (before.workers ?? 0) &&
      `The workers drop to ${after.workers} so that each carries an equal load. Check their memory, or fix the count (--workers).`,
    misfits.length > 0 && `The executors of ${listed(misfits)} cannot be made a multiple of ${count(wished, 'worker')}.`,
    confinementNote(stages, layout.executors, wished, sizing),
    unknown.length > 0 &&
      `The latency of ${listed(unknown)} is not known, so the prediction leaves ${unknown.length === 1 ? 'it' : 'them'} out.`,
    asynchronous.length > 0 && `Work that goes on after execute returns, in ${listed(asynchronous)}, may set a lower limit.`,
    !topology.complete && 'Part of the topology cannot be read. The plan leaves out any bolts and settings that it holds.',
    ...doubts,
  ].filter((note) => typeof note === 'string');
}

function shortfall({ goal, after, bottleneck, reached }: Draft, stages: readonly Stage[], layout: Layout): string | undefined {
  const { target, rate, budget } = goal;
  if (target === undefined || rate === undefined || after.throughput >= rate * (1 - 1e3 * ROUNDING)) return undefined;
  const outcome = reached
    ? `${perSecond(target)} is reached only at ${percent(target / after.throughput)} utilisation`
    : `${perSecond(target)} is out of reach`;
  const free = allocate(stages, UNLIMITED, rate);
  if (bottleneck === 'ackers') return `${outcome}: the number of ackers cannot be edited.`;
  if (bottleneck !== 'cores' && (!free || free.throughput <= after.throughput * (1 + 1e3 * ROUNDING))) {
    const why = bottleneck.restriction
      ? RESTRICTIONS[bottleneck.restriction]
      : 'part of its load stays on one executor, or its tasks are capped';
    return `${outcome}: ${quote(bottleneck.vertex.id)} stops at ${perSecond(bottleneck.ceiling)} (${why}).`;
  }
  const need = `${percent(goal.utilisation)} utilisation takes ${count(free?.boltExecutors ?? 0, 'bolt executor')}`;
  if (budget !== undefined && bottleneck !== 'cores' && budget < (free?.boltExecutors ?? 0))
    return `${outcome}: ${need}, and the budget is ${figure(budget)}.`;
  return layout.cores
    ? `${outcome}: ${need}, and the workers reach ${count(layout.cores, 'core')}. A busy executor is given a core, and a core at most ${MAX_EXECUTORS_PER_CORE} executors; if the bolts mostly wait on I/O, turn off oversubscribed-cores.`
    : `${outcome} on ${count(layout.workers ?? 1, 'worker')}.`;
}
