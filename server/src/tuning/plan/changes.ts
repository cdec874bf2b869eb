import { ACKERS, PENDING, TASKS, TIMEOUT, WORKERS } from '../../model/config';
import type { Change, Setting } from '../../model/setting';
import type { Draft } from './result';
import { raisedThreads } from './threads';

type Wish = readonly [setting: Setting, value: number | undefined];

/** What must change for the topology to be as planned. */
export function changesFor({ topology: { config }, components, after }: Draft): Change[] {
  const ackers = config.number(ACKERS);
  const sizes = components.flatMap(({ vertex, after: { executors, tasks } }): Wish[] => {
    const implied = vertex.numTasks.value === null ? (config.number(TASKS).value ?? executors) : undefined;
    const isKept = vertex.tasks === tasks && vertex.tasksFrom !== vertex.parallelism && !vertex.numTasks.origin;
    return [
      [vertex.parallelism, executors],
      [vertex.numTasks, implied === tasks || isKept ? undefined : tasks],
    ];
  });
  const wishes: Wish[] = [
    ...sizes,
    ...raisedThreads(components).map(({ setting, after }): Wish => [setting, after]),
    [config.number(WORKERS), after.workers],
    [ackers, ackers.value === null && after.ackers === after.workers ? undefined : after.ackers],
    [config.number(PENDING), after.pending],
    [config.number(TIMEOUT), after.timeoutSeconds],
  ];
  return wishes.flatMap(([setting, value]) => (value === undefined || value === setting.value ? [] : { setting, value }));
}
