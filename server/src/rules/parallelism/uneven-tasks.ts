import { nameOf, sizedVertices, workersOf } from '../../model/topology';
import { divisorsOf, multiplesAround, neighbours } from '../../tuning/multiples';
import { suitsTasks } from '../../tuning/partitions';
import { describeSpread } from '../../tuning/placement';
import { resize } from '../../tuning/resize';
import { count } from '../../words/figures';
import { fix, type Fix, type Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';

export const unevenTasks: Rule = {
  name: 'uneven-tasks',
  severity: 'info',
  summary: 'Tasks are not a multiple of executors.',
  why: 'Tuples are shared by task, so with 6 tasks on 4 executors, two executors get twice the work of the others, and saturate first.',
  bad: { bolt: 'parallelism: 4\nnumTasks: 6' },
  good: { bolt: 'parallelism: 4\nnumTasks: 8' },
  *topology(topology) {
    for (const vertex of sizedVertices(topology)) {
      const { tasks, executors, numTasks, tasksFrom, parallelism } = vertex;
      if (tasks === 0 || tasks % executors === 0) continue;
      const withTasks = (): (Fix | undefined)[] =>
        multiplesAround(tasks, executors)
          .filter((option) => suitsTasks(vertex, option, topology))
          .map((option) => fix(`Set ${numTasks.name} to ${option}`, resize(vertex, executors, option, topology)));
      const withExecutors = (workers: number): (Fix | undefined)[] =>
        neighbours(
          executors,
          divisorsOf(tasks).filter((option) => option > 1 && option % workers === 0),
        ).map((option) => settingFix(parallelism, option));
      yield {
        at: spanOfSetting(numTasks, spanOfSetting(parallelism, vertex.anchor)),
        message: `${nameOf(vertex)} has ${count(tasks, 'task')} on ${count(executors, 'executor')}: ${describeSpread(tasks, executors)}.`,
        related: tasksFrom === numTasks ? [] : relatedSetting(tasksFrom),
        fixes: () => {
          const aligned = [...withTasks(), ...withExecutors(workersOf(topology) ?? 1)];
          return aligned.some(Boolean) ? aligned : withExecutors(1);
        },
      };
    }
  },
};
