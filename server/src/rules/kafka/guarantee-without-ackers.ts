import { ACKERS, PENDING } from '../../model/config';
import { guaranteeOf } from '../../model/kafka';
import { workersOf } from '../../model/topology';
import { figure } from '../../words/figures';
import { quote } from '../../words/phrases';
import type { Rule } from '../rule';
import { relatedSetting, settingFix, spanOfSetting } from '../setting-problems';

const guarantee = (value: string): string => `configMethods:\n  - name: "setProcessingGuarantee"\n    args: [${value}]`;
const config = `${ACKERS}: 0\n${PENDING}: null`;

export const guaranteeWithoutAckers: Rule = {
  name: 'guarantee-without-ackers',
  severity: 'warning',
  summary: "A Kafka spout's processing guarantee does not fit the acking settings.",
  why: 'At-least-once, the default, relies on ackers: without them, offsets are committed for tuples that were never processed. The other guarantees emit untracked tuples, so a pending cap does not hold the spout back unless `tupleTrackingEnforced` is set.',
  bad: { config, kafka: guarantee('AT_LEAST_ONCE') },
  good: { config, kafka: guarantee('NO_GUARANTEE') },
  *topology(topology) {
    const [ackers, pending] = [topology.config.number(ACKERS), topology.config.number(PENDING)];
    for (const { id, kafka } of topology.vertices) {
      if (!kafka || kafka.client === 'storm-kafka') continue;
      const chosen = guaranteeOf(kafka);
      const option = kafka.options.get('processingGuarantee');
      // With a cap too, and no guarantee stated, the finding on the cap already says that nothing is tracked.
      if (chosen === 'AT_LEAST_ONCE' && ackers.value === 0 && (option || !pending.value)) {
        yield {
          at: option?.origin?.value ?? spanOfSetting(ackers, topology.anchor),
          // Turning acking off without asking for a guarantee is a common way to trade replay for speed.
          severity: option ? undefined : 'info',
          message: `With 0 ackers, spout ${quote(id)} commits offsets whether or not tuples are processed, so it does not deliver at least once.`,
          related: option ? relatedSetting(ackers) : [],
          fixes: () => [settingFix(ackers, workersOf(topology) ?? 1)],
        };
      }
      const enforced = kafka.options.get('tupleTrackingEnforced');
      const isUntracked = (chosen === 'AT_MOST_ONCE' || chosen === 'NO_GUARANTEE') && (!enforced || enforced.text === 'false');
      if (option && isUntracked && topology.config.own.settings.has(PENDING) && pending.value && ackers.value !== 0) {
        const message = `With ${chosen}, spout ${quote(id)} emits untracked tuples, so the pending cap of ${figure(pending.value)} does not hold it back. Set tupleTrackingEnforced to true.`;
        yield { at: option.origin?.value, severity: 'info', message, related: relatedSetting(pending) };
      }
    }
  },
};
