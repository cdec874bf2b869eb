import { WORKERS } from '../../model/config';
import type { Stream, Topology } from '../../model/topology';
import { NO_LOAD_AWARENESS } from '../../tuning/locality';
import type { Problem } from '../rule';
import { settingFix, spanOfSetting } from '../setting-problems';

/** Spouts and bolts that ask for no executor or no task. */
export function* emptySizes({ vertices, config, streams, facts }: Topology): Generator<Problem> {
  for (const { id, parallelism, numTasks, deployed, kind, tasksFrom, tasks, anchor } of vertices) {
    if (deployed === false) continue;
    if (typeof parallelism.value === 'number' && parallelism.value < 1) {
      const message = `${parallelism.name} must be at least 1, but is ${parallelism.value}.`;
      yield {
        at: spanOfSetting(parallelism),
        message,
        severity: deployed ? undefined : 'warning',
        fixes: () => [settingFix(parallelism, 1)],
      };
    } else if (tasks === 0) {
      // On Storm 2, a running sender's load-aware shuffle throws when it has no target.
      const isShuffledTo = ({ from, to, grouping }: Stream): boolean =>
        to === id && grouping?.endsWith('SHUFFLE') === true && vertices.some((sender) => sender.id === from && sender.tasks);
      const crashesSender =
        facts.stormVersion?.isIn({ from: '2.0.0' }) &&
        config.boolean(NO_LOAD_AWARENESS).value === false &&
        streams.some(isShuffledTo);
      const subject = tasksFrom === numTasks ? `this ${kind}` : 'spouts and bolts without numTasks';
      const fixes: Problem['fixes'] = () => [
        settingFix(tasksFrom, tasksFrom === numTasks ? (parallelism.value ?? 1) : (config.number(WORKERS).value ?? 1)),
      ];
      yield {
        at: spanOfSetting(tasksFrom, anchor),
        severity: crashesSender ? undefined : 'warning',
        message: `With ${tasksFrom.name} at 0, Storm starts no executor for ${subject}.`,
        fixes,
      };
    }
  }
}
