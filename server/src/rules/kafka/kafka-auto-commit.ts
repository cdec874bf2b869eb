import type { Rule } from '../rule';
import { settingRemovalFix } from '../setting-problems';
import { setProp } from './example';

const settings = 'stormVersion: 2.8.4';

export const kafkaAutoCommit: Rule = {
  name: 'kafka-auto-commit',
  severity: 'error',
  summary: 'The Kafka consumer is given enable.auto.commit.',
  why: 'On Storm 2, KafkaSpoutConfig throws on this key whatever its value. On Storm 1.2 it overrides the processing guarantee, and `true` turns off replay, which is a warning. Set `processingGuarantee` instead.',
  bad: { settings, kafka: setProp('enable.auto.commit', 'false') },
  good: { settings, kafka: 'properties:\n  - name: "processingGuarantee"\n    value: AT_LEAST_ONCE' },
  *kafka({ consumer, client }, analysis) {
    const name = 'enable.auto.commit';
    const option = consumer.get(name);
    if (!option) return;
    const common = { at: option.origin?.key, fixes: () => [settingRemovalFix({ ...option, name }, analysis)] };
    // Metron is built on Storm 1 only.
    const onStorm2 = client !== 'metron' && analysis.context.facts.stormVersion?.isIn({ from: '2.0.0' }) !== false;
    if (onStorm2) {
      yield {
        ...common,
        only: { from: '2.0.0' },
        message: 'KafkaSpoutConfig refuses enable.auto.commit, whatever its value. Use processingGuarantee.',
      };
    } else if (option.text?.toLowerCase() === 'true') {
      yield {
        ...common,
        severity: 'warning',
        message:
          'With enable.auto.commit, offsets are committed before tuples are processed, and failed tuples are not replayed.',
      };
    }
  },
};
