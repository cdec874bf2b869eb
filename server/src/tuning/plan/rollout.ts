import { PENDING, TIMEOUT } from '../../model/config';
import { currentMeasurements } from '../../model/observation';
import type { Context } from '../../model/project';
import { count, listed } from '../../syntax/words';
import type { Plan } from './plan';

/** How a running topology gets to the plan. With neither, it is there already. */
export interface Rollout {
  /** The arguments of `storm rebalance`. */
  readonly rebalance?: readonly string[];
  /** Why it has to be killed and submitted again. */
  readonly redeploy?: readonly string[];
}

/** A rebalance moves tasks between executors and workers. The tasks, the ackers' too, are fixed at submit. */
export function rolloutOf({ topology, components, before, after }: Plan, { observation }: Context): Rollout {
  const name = currentMeasurements(observation)?.topology.name ?? topology.name;
  const changed = components.filter((each) => each.before.executors !== each.after.executors);
  const misfits = components.filter(
    (each) =>
      (each.before.tasks % each.after.executors !== 0 && each.before.tasks !== each.after.tasks) ||
      (each.vertex.kind === 'spout' && each.before.tasks !== each.after.tasks),
  );
  const redeploy = [
    misfits.length > 0 &&
      `tasks are fixed at submit, and ${listed(
        misfits.map((each) => `${each.vertex.id} needs ${count(each.after.tasks, 'task')} (has ${each.before.tasks})`),
        'and',
        4,
      )}`,
    (after.ackers ?? 0) > (before.ackers ?? Infinity) && 'ackers cannot be added to a running topology',
    after.pending !== before.pending && `${PENDING} changes`,
    after.timeoutSeconds !== before.timeoutSeconds && after.timeoutSeconds !== undefined && `${TIMEOUT} changes`,
  ].filter((reason) => reason !== false);
  if (redeploy.length > 0) return { redeploy };
  const flags = [
    ...(after.workers === before.workers ? [] : ['-n', String(after.workers)]),
    ...changed.flatMap(({ vertex, after: { executors } }) => ['-e', `${vertex.id}=${executors}`]),
  ];
  return flags.length > 0 ? { rebalance: [name ?? 'NAME', ...flags] } : {};
}

/** For a POSIX shell. Ids come from files, so they are quoted. */
export function rebalanceCommand(args: readonly string[]): string {
  const quoted = args.map((arg) => (/^[\w.=-]+$/.test(arg) ? arg : `'${arg.replaceAll("'", "'\\''")}'`));
  return ['storm', 'rebalance', ...quoted].join(' ');
}
