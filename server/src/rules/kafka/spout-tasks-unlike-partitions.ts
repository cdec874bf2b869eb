import { ACKERS } from '../../model/config';
import { nameOf, sizedVertices, workersOf } from '../../model/topology';
import { divisorsOf, neighbours } from '../../tuning/multiples';
import {
  idleTasks,
  isAssignedByTopic,
  partitionShares,
  partitionsOf,
  suitedTaskCounts,
  suitsTasks,
} from '../../tuning/partitions';
import { describeShares } from '../../tuning/placement';
import { resize } from '../../tuning/resize';
import { count, figure } from '../../words/figures';
import { fix, type Fix, type Rule } from '../rule';
import { spanOfSetting } from '../setting-problems';

const base = { settings: 'partitions:\n  orders: 4', config: `${ACKERS}: 4`, kafka: '' };

export const spoutTasksUnlikePartitions: Rule = {
  name: 'spout-tasks-unlike-partitions',
  severity: 'warning',
  summary: "A Kafka spout's tasks do not divide its partitions.",
  why: "Each partition is read by exactly one task. Tasks beyond the partitions sit idle, which is a warning; tasks with unequal shares lag unequally, which is info. The partitions of all of a spout's topics are shared out together, except in Storm 1.0.0 to 1.0.5, 1.1.0 and 1.1.1. There Kafka's range assignor shares out each topic by itself, so the number of tasks must divide the partitions of every topic.",
  bad: { ...base, spout: 'parallelism: 10' },
  good: { ...base, spout: 'parallelism: 4' },
  *topology(topology) {
    for (const spout of sizedVertices(topology)) {
      const { tasks, executors, parallelism, numTasks, tasksFrom } = spout;
      const partitions = partitionsOf(spout, topology);
      const [shares, suited] = [partitionShares(spout, topology), suitedTaskCounts(spout, topology)];
      if (!partitions || !suited || !shares || shares.length === 1) continue;
      const allowed = suited.filter((option) => suitsTasks(spout, option, topology));
      const aligned = allowed.filter((option) => option % (workersOf(topology) ?? 1) === 0);
      const idle = idleTasks(spout, topology);
      const outcome = idle > 0 ? `${figure(idle)} of them ${idle === 1 ? 'sits' : 'sit'} idle` : describeShares(shares, 'read');
      const how = isAssignedByTopic(spout, topology) ? ', which this Storm assigns topic by topic' : '';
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
        message: `${nameOf(spout)} has ${count(tasks, 'task')} for ${count(partitions, 'partition')}${how}: ${outcome}.`,
        // At the size of the largest topic, only fewer tasks would be even, and they would read no faster.
        fixes: () => (suited.includes(tasks) ? [] : neighbours(tasks, aligned.length > 0 ? aligned : allowed).map(resized)),
      };
    }
  },
};
