import { ACKERS, WORKERS } from '../../model/config';
import { workersOf } from '../../model/topology';
import { areAckersMeasured } from '../../tuning/ackers';
import { inboundPartitions } from '../../tuning/partitions';
import { count } from '../../words/figures';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';

const parts = { spout: 'parallelism: 4', bolt: 'parallelism: 4' };

export const tooFewAckers: Rule = {
  name: 'too-few-ackers',
  severity: 'info',
  summary: 'There are fewer ackers than workers.',
  why: "Every tuple sends a message to an acker, so too few become the bottleneck of the whole topology. Storm's default is one for each worker.",
  bad: { ...parts, config: 'topology.workers: 4\ntopology.acker.executors: 1' },
  good: { ...parts, config: 'topology.workers: 4\ntopology.acker.executors: 4' },
  *topology(topology, { context }) {
    if (areAckersMeasured(context)) return;
    const ackers = topology.config.number(ACKERS);
    const workers = workersOf(topology);
    // With more partitions than ackers, the advice to match those covers this too.
    if (!ackers.value || !workers || ackers.value >= workers || (inboundPartitions(topology) ?? 0) > ackers.value) return;
    yield {
      at: spanOfSetting(ackers, topology.anchor),
      message: `${count(ackers.value, 'acker')} for ${count(workers, 'worker')}: every ack of the topology goes through ${ackers.value === 1 ? 'one thread' : `${ackers.value} threads`}. The default is one for each worker.`,
      related: relatedSetting(topology.config.number(WORKERS)),
      fixes: () => [settingFix(ackers, workers, ', one for each worker')],
    };
  },
};
