import { ACKERS } from '../../model/config';
import { ackersOf, workersOf } from '../../model/topology';
import { areAckersMeasured } from '../../tuning/ackers';
import { inboundPartitions } from '../../tuning/partitions';
import { count } from '../../words/figures';
import type { Rule } from '../rule';
import { settingFix, spanOfSetting } from '../setting-problems';

const base = { settings: 'partitions:\n  orders: 6', kafka: '', spout: 'parallelism: 6' };

export const ackersUnlikePartitions: Rule = {
  name: 'ackers-unlike-partitions',
  severity: 'info',
  summary: 'The number of ackers differs from the partitions that the spouts read.',
  why: "Metron's tuning guide starts from one acker for each inbound partition; Storm's FAQ starts from one for each worker. Both are rules of thumb, and the ackers' measured capacity overrules them.",
  bad: { ...base, config: 'topology.acker.executors: 2' },
  good: { ...base, config: 'topology.acker.executors: 6' },
  *topology(topology, { context }) {
    if (areAckersMeasured(context)) return;
    const [ackers, partitions, workers] = [ackersOf(topology), inboundPartitions(topology), workersOf(topology)];
    if (!ackers || !partitions) return;
    const advised = Math.max(partitions, workers ?? 0);
    if (ackers >= partitions && ackers <= advised) return;
    const setting = topology.config.number(ACKERS);
    const alternative =
      workers && workers !== ackers
        ? `; Storm's own default is one for each worker (${workers})`
        : "; one for each worker, as here, is Storm's own default";
    yield {
      at: spanOfSetting(setting, topology.anchor),
      message: `${count(ackers, 'acker')} for ${count(partitions, 'inbound partition')}. One for each partition is a good start${workers ? alternative : ''}.`,
      fixes: () => [settingFix(setting, advised, advised === partitions ? ', one for each partition' : ', one for each worker')],
    };
  },
};
