// The words for a plan, shared by the command and the editor. They are plain text.
import { PENDING, TIMEOUT, WORKERS } from '../../model/config';
import { ackersOf } from '../../model/topology';
import { figure, perSecond, seconds } from '../../words/figures';
import { quote } from '../../words/phrases';
import { RESTRICTIONS } from './restrictions';
import type { Plan } from './result';
import type { Rollout } from './rollout';
import { raisedThreads } from './threads';

export const UNWRITABLE =
  'The plan cannot be written: a value is put together or generated in a way that cannot be edited. Copy the figures by hand.';

export const COMPONENT_HEADER = ['component', 'executors', 'tasks', 'latency', 'tuples/s', 'capacity', ''];

function change(before: number | undefined, after: number | undefined): string {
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
    restriction ? RESTRICTIONS[restriction] : '',
  ]);
}

const SETTINGS = [
  ['workers', 'workers', ''],
  ['ackers', 'ackers', ''],
  ['pending', 'max spout pending', ''],
  ['timeoutSeconds', 'timeout', ' s'],
] as const;

type Settings = Pick<Plan['after'], (typeof SETTINGS)[number][0]>;

function settingPhrases(before: Partial<Settings>, after: Settings, withUnchanged: boolean): string[] {
  return SETTINGS.filter(([key]) => after[key] !== undefined && (withUnchanged || after[key] !== before[key])).map(
    ([key, label, unit]) => `${label} ${change(before[key], after[key])}${unit}`,
  );
}

export function settingsText({ before, after }: Plan): string {
  return settingPhrases(before, after, true).join(' · ');
}

/** All that the plan changes in the files, as in "enrich 2 → 4". Tasks are named where they do not follow the executors. */
export function changePhrases(plan: Plan): string[] {
  const sizes = plan.components.flatMap(({ vertex: { id, executors, tasks }, after }) => [
    ...(executors === after.executors ? [] : [`${id} ${change(executors, after.executors)}`]),
    ...(tasks === after.tasks || (tasks === executors && after.tasks === after.executors)
      ? []
      : [`tasks of ${id} ${change(tasks, after.tasks)}`]),
  ]);
  const [workers, pending, timeoutSeconds] = [WORKERS, PENDING, TIMEOUT].map(
    (key) => plan.topology.config.number(key).value ?? undefined,
  );
  const threads = raisedThreads(plan.components).map(({ setting, before, after }) => `${setting.name} ${change(before, after)}`);
  return [
    ...sizes,
    ...threads,
    ...settingPhrases({ workers, ackers: ackersOf(plan.topology), pending, timeoutSeconds }, plan.after, false),
  ];
}

export function outcomeText({ before, after, bottleneck }: Plan): string {
  const next = typeof bottleneck === 'string' ? `the ${bottleneck}` : `bolt ${quote(bottleneck.vertex.id)}`;
  return `Takes up to ${perSecond(after.throughput)} (before: ${perSecond(before.throughput)}). The next bottleneck is ${next}.`;
}

export function rolloutText({ rebalance, redeploy }: Rollout): string | undefined {
  if (redeploy) return `It takes a redeploy: ${redeploy.join('; ')}.`;
  return rebalance && 'A running topology can get there without a redeploy:';
}
