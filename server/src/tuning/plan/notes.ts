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
import { threadsNote } from './threads';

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
      ? `There is no baseline to compare with, so the plan assumes that today's latency of ${quote(component)} is normal. If that bolt is slow because of a system that it calls, more executors will not help.`
      : kind === 'saturated-supervisors'
        ? 'The supervisors are short of CPU. The plan reaches its rate only after you add machines, or take other load off them.'
        : [],
  );
  return [
    shortfall(plan, stages, layout),
    after.throughput < before.throughput * 0.99 &&
      after.throughput < (goal.rate ?? Infinity) * 0.99 &&
      "The plan is slower than today's topology, whose sizes are outside the limits that a plan keeps to, such as the executor budget or the cores.",
    spare > 0 &&
      `${count(spare, 'executor')} of the ${figure(goal.budget ?? 0)} allowed would not raise the throughput, so the plan does not use ${spare === 1 ? 'it' : 'them'}.`,
    request.workers === undefined &&
      (after.workers ?? 0) < (before.workers ?? 0) &&
      `The plan lowers the workers to ${after.workers}, so that the executors are spread evenly over them. Check that fewer workers have enough memory, or choose the number yourself with --workers.`,
    misfits.length > 0 &&
      `The executors of ${listed(misfits)} cannot be made a multiple of ${wished}, so they cannot be spread evenly over ${count(wished, 'worker')}.`,
    ...components.map(threadsNote),
    confinementNote(stages, layout.executors, wished, sizing),
    unknown.length > 0 &&
      `The latency of ${listed(unknown)} is not known, so the plan assumes that ${unknown.length === 1 ? 'it keeps' : 'they keep'} up with any rate.`,
    asynchronous.length > 0 &&
      `Tuples are acked long after execute returns in ${listed(asynchronous)}. The plan counts only the time spent in execute, so the real throughput may be lower.`,
    !topology.complete && 'Part of the topology cannot be read. The plan leaves out any bolts and settings that it holds.',
    ...doubts,
  ].filter((note) => typeof note === 'string');
}

function shortfall({ goal, after, bottleneck, reached }: Draft, stages: readonly Stage[], layout: Layout): string | undefined {
  const { target, rate, budget } = goal;
  if (target === undefined || rate === undefined || after.throughput >= rate * (1 - 1e3 * ROUNDING)) return undefined;
  const outcome = reached
    ? `${perSecond(target)} is reached only with the bottleneck busy ${percent(target / after.throughput)} of the time`
    : `${perSecond(target)} is out of reach`;
  const free = allocate(stages, UNLIMITED, rate);
  if (bottleneck === 'ackers') return `${outcome}: it takes more ackers, and their number cannot be edited.`;
  if (bottleneck !== 'cores' && (!free || free.throughput <= after.throughput * (1 + 1e3 * ROUNDING))) {
    const why = bottleneck.restriction
      ? RESTRICTIONS[bottleneck.restriction]
      : 'part of its load stays on one executor, or its tasks are capped';
    return `${outcome}: ${quote(bottleneck.vertex.id)} limits the topology to ${perSecond(bottleneck.ceiling)} (${why}).`;
  }
  const need = `to keep each bolt at most ${percent(goal.utilisation)} busy takes ${count(free?.boltExecutors ?? 0, 'bolt executor')}`;
  if (budget !== undefined && bottleneck !== 'cores' && budget < (free?.boltExecutors ?? 0))
    return `${outcome}: ${need}, and the budget is ${figure(budget)}.`;
  return layout.cores
    ? `${outcome}: ${need}, and the workers' machines have ${count(layout.cores, 'core')}. The plan assumes that an executor uses a whole core while it executes, and puts at most ${MAX_EXECUTORS_PER_CORE} executors on each core. If the bolts mostly wait on I/O, turn off the rule oversubscribed-cores to lift both limits.`
    : `${outcome} on ${count(layout.workers ?? 1, 'worker')}.`;
}
