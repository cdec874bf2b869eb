import { PENDING, TIMEOUT } from '../../model/config';
import type { Context } from '../../model/context';
import { hasStarted, type Measurements } from '../../model/measurements';
import { measuredComponent } from '../../model/observation';
import { StormVersion } from '../../model/version';
import { count, figure } from '../../words/figures';
import { listed } from '../../words/phrases';
import { ackerCeiling, submittedAckers } from '../ackers';
import { pendingFloor } from '../pending';
import { EVENT_LOGGERS } from '../placement';
import { lastReading } from '../reading';
import type { Plan, PlannedComponent } from './result';
import { ROUNDING } from './stage';
import { raisedThreads } from './threads';
import { broadcastReceivers } from './traffic';

/** How a running topology gets to the plan. With neither, it is there already. */
export interface Rollout {
  /** The arguments of `storm rebalance`. */
  readonly rebalance?: readonly string[];
  /** Why it has to be killed and submitted again. */
  readonly redeploy?: readonly string[];
}

/** A rebalance moves tasks between executors and workers. The tasks, the ackers' too, are fixed at submit. */
export function rolloutOf(plan: Plan, context: Context): Rollout {
  const { topology, before, after } = plan;
  const measurements = context.observation?.measurements;
  const version = StormVersion.parse(measurements?.cluster.stormVersion ?? '') ?? topology.facts.stormVersion;
  const overrides = configChanges(plan);
  const redeploy = [
    absentComponents(plan, measurements),
    misfitTasks(plan),
    starvedWindows(plan),
    ...raisedThreads(plan.components).map(({ setting }) => `${setting.name} changes`),
    misfitAckers(plan, lastReading(context)),
    ...(version?.isIn({ from: '2.0.0' }) ? [] : overrides.map(([key]) => `${key} changes`)),
  ].filter((reason) => reason !== undefined);
  if (redeploy.length > 0) return { redeploy };
  const flags = [
    ...(after.workers === before.workers ? [] : ['-n', String(after.workers)]),
    ...executorChanges(plan).flatMap(([id, executors]) => ['-e', `${id}=${executors}`]),
    ...(overrides.length > 0 ? ['-t', JSON.stringify(Object.fromEntries(overrides))] : []),
  ];
  return flags.length > 0 ? { rebalance: [measurements?.topology.name ?? topology.name ?? 'NAME', ...flags] } : {};
}

/** Storm's own components keep their executors too, though they were one for each worker at submit. */
function executorChanges({ topology, components, before, after }: Plan): (readonly [id: string, executors: number])[] {
  const hasLoggerEach = topology.config.number(EVENT_LOGGERS).value === null;
  const sizes = [
    ...components.map((each) => [each.vertex.id, each.before.executors, each.after.executors] as const),
    ['__acker', before.ackers, after.ackers] as const,
    ...(hasLoggerEach && (after.workers ?? 0) < (before.workers ?? 0)
      ? [['__eventlogger', before.workers, after.workers] as const]
      : []),
  ];
  return sizes.flatMap(([id, from, to]) => (to === undefined || to === from ? [] : [[id, to] as const]));
}

function configChanges({ topology, before, after }: Plan): (readonly [key: string, value: number | null])[] {
  const isUncapped = topology.config.number(PENDING).value === null && after.ackers !== 0;
  const values = [
    [PENDING, before.pending ?? null, after.pending ?? (isUncapped ? null : undefined)],
    [TIMEOUT, before.timeoutSeconds, after.timeoutSeconds],
  ] as const;
  return values.flatMap(([key, from, to]) => (to === undefined || to === from ? [] : [[key, to] as const]));
}

function absentComponents({ components }: Plan, measurements: Measurements | undefined): string | undefined {
  if (!measurements || !hasStarted(measurements)) return undefined;
  const absent = components.map(({ vertex }) => vertex.id).filter((id) => !measuredComponent(measurements, id));
  return absent.length > 0 ? `the cluster does not run ${listed(absent, 'or', 4)}` : undefined;
}

/** Other tasks than the plan's do as well only if they divide, and if each tuple goes to just one of them. */
function misfitTasks({ topology, components }: Plan): string | undefined {
  const broadcastTo = broadcastReceivers(topology);
  const isMisfit = ({ vertex, before, after }: PlannedComponent): boolean =>
    before.tasks !== after.tasks &&
    (vertex.kind === 'spout' || broadcastTo.has(vertex.id) || before.tasks % after.executors !== 0);
  const needs = components.filter(isMisfit).map(({ vertex: { id }, before, after }) => {
    const copies = broadcastTo.has(id) ? ', and an ALL grouping sends every tuple to each' : '';
    return `${id} needs ${count(after.tasks, 'task')} (has ${before.tasks}${copies})`;
  });
  return needs.length > 0 ? `tasks are fixed at submit, and ${listed(needs, 'and', 4)}` : undefined;
}

/** Each task has a count window of its own to fill, and the plan's cap is for the plan's tasks. */
function starvedWindows({ topology, components, after }: Plan): string | undefined {
  if (!after.pending || after.ackers === 0) return undefined;
  const floorWith = (size: 'before' | 'after'): number =>
    pendingFloor({ ...topology, vertices: components.map((each) => ({ ...each.vertex, ...each[size] })) });
  return floorWith('before') > Math.max(after.pending, floorWith('after'))
    ? `with today's number of tasks, the count windows would never fill when ${PENDING} is ${figure(after.pending)}`
    : undefined;
}

function misfitAckers({ before, after: { ackers, throughput } }: Plan, context: Context): string | undefined {
  if (ackers === undefined || ackers === before.ackers) return undefined;
  if (ackers === 0) return 'a running topology cannot lose all of its ackers';
  const tasks = submittedAckers(context.observation?.measurements) ?? before.ackers ?? 0;
  if (ackers > tasks) return 'ackers cannot be added to a running topology';
  const ceiling = ackerCeiling(tasks / Math.ceil(tasks / ackers), context);
  return ceiling < throughput * (1 - 1e3 * ROUNDING)
    ? `${count(tasks, 'acker task')} do not spread evenly over ${count(ackers, 'executor')}, and the one with the most would be overloaded`
    : undefined;
}

/** For a POSIX shell. Ids come from files, so they are quoted. */
export function rebalanceCommand(args: readonly string[]): string {
  const quoted = args.map((arg) => (/^[\w.=-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`));
  return ['storm', 'rebalance', ...quoted].join(' ');
}
