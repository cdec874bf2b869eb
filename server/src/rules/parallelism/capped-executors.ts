import { MAX_TASKS } from '../../model/config';
import { changeSetting, together } from '../../model/setting';
import { nameOf, sizedVertices } from '../../model/topology';
import { resize } from '../../tuning/resize';
import { count, figure } from '../../words/figures';
import { fix, safeFix, type Fix, type Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';

export const cappedExecutors: Rule = {
  name: 'capped-executors',
  severity: 'warning',
  summary: 'A spout or bolt gets fewer executors or tasks than it asks for.',
  why: 'An executor needs at least one task, so Storm silently lowers the parallelism to `numTasks`, `topology.tasks` or `topology.max.task.parallelism`. In a Metron sensor config the task counts default to 1, so raising only the parallelism does nothing.',
  bad: { bolt: 'parallelism: 8\nnumTasks: 2' },
  good: { bolt: 'parallelism: 8\nnumTasks: 8' },
  *topology(topology) {
    for (const vertex of sizedVertices(topology)) {
      const { parallelism, numTasks, tasksFrom, executors, tasks } = vertex;
      const asked = parallelism.value ?? executors;
      const isCap = tasksFrom.name === MAX_TASKS;
      const cause = `${tasksFrom.name} is ${figure(tasks)}${tasksFrom.origin || isCap ? '' : ' by default'}`;
      if (asked > executors && tasks > 0) {
        // Under a properties file that we do not know, the tasks could be more.
        const isLiteral = [parallelism, numTasks].every(({ origin }) => origin?.placeholders.length === 0);
        const raise = (): Fix | undefined =>
          isCap
            ? fix(
                `Run ${count(asked, 'executor')}: raise ${MAX_TASKS}`,
                together(
                  changeSetting(tasksFrom, asked),
                  (numTasks.value ?? asked) < asked ? changeSetting(numTasks, asked) : [],
                ),
              )
            : fix(`Run ${count(asked, 'executor')}: set ${numTasks.name} to ${asked}`, resize(vertex, asked, asked, topology));
        yield {
          at: spanOfSetting(parallelism, vertex.anchor),
          message: `${nameOf(vertex)} runs ${count(executors, 'executor')}, not ${figure(asked)}, because ${cause}.`,
          related: relatedSetting(tasksFrom),
          fixes: () => [
            raise(),
            (tasksFrom === numTasks && isLiteral ? safeFix : fix)(
              `Set ${parallelism.name} to ${executors}, which is what runs`,
              changeSetting(parallelism, executors),
            ),
          ],
        };
      } else if (isCap && (numTasks.value ?? 0) > tasks) {
        yield {
          at: spanOfSetting(numTasks),
          message: `${nameOf(vertex)} gets ${count(tasks, 'task')}, not ${figure(numTasks.value ?? 0)}, because ${cause}.`,
          related: relatedSetting(tasksFrom),
          fixes: () => [settingFix(tasksFrom, numTasks.value ?? tasks), settingFix(numTasks, tasks)],
        };
      }
    }
  },
};
