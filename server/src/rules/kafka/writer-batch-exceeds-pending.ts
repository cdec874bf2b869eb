import { PENDING } from '../../model/config';
import { spoutTasks, tuplesInFlight } from '../../tuning/pending';
import { count, figure } from '../../words/figures';
import { quote } from '../../words/phrases';
import { fix, type Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';
import { hostsOf } from './batch-hosts';
import { sensorWith } from './example';

export const writerBatchExceedsPending: Rule = {
  name: 'writer-batch-exceeds-pending',
  severity: 'warning',
  summary: "A Metron writer's batch needs more tuples than the pending cap lets in.",
  why: "Each task of a writer acks nothing until its own batch is full. If the spouts stop first, every batch waits for its timeout, which is 14 s by default, and the topology moves one cap of tuples in that time. An indexing config is checked against the project's indexing topology for that writer.",
  bad: sensorWith('"batchSize": 1000', `"${PENDING}": 500`),
  good: sensorWith('"batchSize": 200', `"${PENDING}": 500`),
  *document(_, analysis) {
    for (const batch of analysis.batches ?? []) {
      const { size } = batch;
      for (const { topology, bolt } of size.value && size.value > 1 ? hostsOf(batch, analysis) : []) {
        const [inFlight, pending, { tasks }] = [tuplesInFlight(topology), topology.config.number(PENDING), bolt];
        // Tuples are spread evenly, so no batch is full until all nearly are.
        if (!size.value || !inFlight || !tasks || inFlight > tasks * (size.value - 1)) continue;
        const [fitting, held] = [Math.max(1, Math.floor(inFlight / tasks / 2)), tasks * size.value];
        const isOwn = typeof batch.writer !== 'string';
        const holder = isOwn ? 'The parser' : `Bolt ${quote(bolt.id)} of ${quote(topology.name ?? 'the indexing topology')}`;
        yield {
          at: spanOfSetting(size, spanOfSetting(pending, topology.anchor)),
          message: `${holder} needs ${count(held, 'tuple')} to fill ${tasks > 1 ? `its ${figure(tasks)} batches` : 'a batch'} of ${figure(size.value)}, but the spouts stop at ${figure(inFlight)}. Every batch waits for its timeout.`,
          related: size.origin ? relatedSetting(pending) : [],
          fixes: () => [
            fix(`Change batchSize to ${fitting}`, size.origin && analysis.writer.replace(size.origin.value, fitting)),
            isOwn ? settingFix(pending, Math.ceil((2 * held) / (spoutTasks(topology) ?? 1))) : undefined,
          ],
        };
      }
    }
  },
};
