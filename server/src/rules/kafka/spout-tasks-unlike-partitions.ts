import { ACKERS } from '../../model/config';
import { sizedVertices, workersOf } from '../../model/topology';
import { count, figure } from '../../syntax/words';
import { divisorsOf, neighbours } from '../../tuning/multiples';
import { describeSpread } from '../../tuning/placement';
import { partitionsOf } from '../../tuning/partitions';
import { resize } from '../../tuning/resize';
import { nameOf, spanOfSetting } from '../common';
import { fix, type Fix, type Rule } from '../rule';

const base = { settings: 'partitions:\n  orders: 4', config: `${ACKERS}: 4`, kafka: '' };

export const spoutTasksUnlikePartitions: Rule = {
  name: 'spout-tasks-unlike-partitions',
  severity: 'warning',
  summary: "A Kafka spout's tasks do not divide its partitions.",
  why: "Each partition is read by exactly one task. Tasks beyond the partitions sit idle, which is a warning; tasks with unequal shares lag unequally, which is info. A spout's topics are pooled.",
  bad: { ...base, spout: 'parallelism: 10' },
  good: { ...base, spout: 'parallelism: 4' },
  *topology(topology) {
    for (const spout of sizedVertices(topology)) {
      const { tasks, executors, parallelism, numTasks, tasksFrom } = spout;
      const partitions = partitionsOf(spout, topology);
      if (!partitions || tasks === 0 || partitions % tasks === 0) continue;
      const divisors = divisorsOf(partitions);
      const aligned = divisors.filter((option) => option % (workersOf(topology) ?? 1) === 0);
      const idle = tasks - partitions;
      const outcome =
        idle > 0 ? `${figure(idle)} of them ${idle === 1 ? 'sits' : 'sit'} idle` : describeSpread(partitions, tasks, 'read');
      const resized = (option: number): Fix | undefined => {
        const threads =
          tasksFrom === parallelism ? option : (divisorsOf(option).findLast((divisor) => divisor <= executors) ?? 1);
        const title =
          tasksFrom === parallelism
            ? `Set ${parallelism.name} to ${option}`
            : `Run ${count(option, 'task')} on ${count(threads, 'executor')}`;
        return fix(title, resize(spout, threads, option, topology));
      };
      yield {
        at: spanOfSetting(numTasks, spanOfSetting(parallelism, spout.anchor)),
        severity: idle > 0 ? undefined : 'info',
        message: `${nameOf(spout)} has ${count(tasks, 'task')} for ${count(partitions, 'partition')}: ${outcome}.`,
        fixes: () => neighbours(tasks, aligned.length > 0 ? aligned : divisors).map(resized),
      };
    }
  },
};
