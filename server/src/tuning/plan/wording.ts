// The words for a plan, shared by the command and the editor. They are plain text.
import { figure, perSecond, seconds } from '../../words/figures';
import { quote } from '../../words/phrases';
import type { Plan } from './result';
import type { Rollout } from './rollout';

export const UNWRITABLE =
  'The plan cannot be written: a value is put together or generated in a way that cannot be edited. Copy the figures by hand.';

export const COMPONENT_HEADER = ['component', 'executors', 'tasks', 'latency', 'tuples/s', 'capacity', ''];

export function change(before: number | undefined, after: number | undefined): string {
  const shown = (value: number | undefined): string => (value === undefined ? 'unset' : figure(value));
  return before === after ? shown(after) : `${shown(before)} → ${shown(after)}`;
}

/** The rate that the table's traffic and capacities are for. */
export function plannedRate({ goal, after }: Plan): number {
  return Math.min(goal.target ?? after.throughput * goal.utilisation, after.throughput);
}

export function componentRows(plan: Plan): string[][] {
  const rate = plannedRate(plan);
  return plan.components.map(({ vertex, before, after, latencyMs, tuplesPerInput, ceiling, restriction }) => [
    vertex.id,
    change(before.executors, after.executors),
    change(before.tasks, after.tasks),
    latencyMs === undefined ? '' : seconds(latencyMs),
    figure(tuplesPerInput * rate),
    Number.isFinite(ceiling) ? (rate / ceiling).toFixed(2) : '',
    restriction ?? '',
  ]);
}

export function settingsText({ before, after }: Plan): string {
  const labels = {
    workers: 'workers',
    ackers: 'ackers',
    pending: 'max spout pending',
    timeoutSeconds: 'timeout',
  } as const;
  return (Object.keys(labels) as (keyof typeof labels)[])
    .filter((key) => after[key] !== undefined)
    .map((key) => `${labels[key]} ${change(before[key], after[key])}${key === 'timeoutSeconds' ? ' s' : ''}`)
    .join(' · ');
}

export function outcomeText({ before, after, bottleneck }: Plan): string {
  const next = typeof bottleneck === 'string' ? `the ${bottleneck}` : `bolt ${quote(bottleneck.vertex.id)}`;
  return `Takes up to ${perSecond(after.throughput)} (before: ${perSecond(before.throughput)}). The next bottleneck is ${next}.`;
}

export function rolloutText({ rebalance, redeploy }: Rollout): string | undefined {
  if (redeploy) return `It takes a redeploy: ${redeploy.join('; ')}.`;
  return rebalance && 'A running topology can get there without a redeploy:';
}
