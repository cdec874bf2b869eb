import { ACKERS, PENDING, TASKS, TIMEOUT, WORKERS } from '../../model/config';
import { changeSetting, together, type Change, type Setting } from '../../model/setting';
import type { Plan } from './result';

type Wish = readonly [setting: Setting, value: number | undefined];

/** What must change for the files to say what the plan says. */
export function changesFor({ topology: { config }, components, after }: Plan): Change[] | undefined {
  const ackers = config.number(ACKERS);
  const sizes = components.flatMap(({ vertex, after: { executors, tasks } }): Wish[] => {
    const implied = vertex.numTasks.value === null ? (config.number(TASKS).value ?? executors) : undefined;
    const isKept = vertex.tasks === tasks && vertex.tasksFrom !== vertex.parallelism && !vertex.numTasks.entry;
    return [
      [vertex.parallelism, executors],
      [vertex.numTasks, implied === tasks || isKept ? undefined : tasks],
    ];
  });
  const wishes: Wish[] = [
    ...sizes,
    [config.number(WORKERS), after.workers],
    [ackers, ackers.value === null && after.ackers === after.workers ? undefined : after.ackers],
    [config.number(PENDING), after.pending],
    [config.number(TIMEOUT), after.timeoutSeconds],
  ];
  return together(
    ...wishes.map(([setting, value]) => (value === undefined || value === setting.value ? [] : changeSetting(setting, value))),
  );
}
