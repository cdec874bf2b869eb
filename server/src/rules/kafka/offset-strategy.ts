import { guaranteeOf, type KafkaOption } from '../../model/kafka';
import { listed } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import type { Problem, Rule } from '../rule';
import { rewriteFix } from '../setting-problems';

const strategy = (value: string): string => `properties:\n  - name: "firstPollOffsetStrategy"\n    value: ${value}`;

const ENUMS: Record<string, readonly string[]> = {
  firstPollOffsetStrategy: [
    'EARLIEST',
    'LATEST',
    'UNCOMMITTED_EARLIEST',
    'UNCOMMITTED_LATEST',
    'TIMESTAMP',
    'UNCOMMITTED_TIMESTAMP',
  ],
  processingGuarantee: ['AT_LEAST_ONCE', 'AT_MOST_ONCE', 'NO_GUARANTEE'],
};

export const offsetStrategy: Rule = {
  name: 'offset-strategy',
  severity: 'error',
  summary: "A Kafka spout's offset strategy or guarantee is invalid, or loses or repeats records.",
  why: 'The names are Java enums, in upper case. `auto.offset.reset: latest` can skip records under at-least-once and `earliest` can repeat them under at-most-once, which are warnings. EARLIEST and LATEST ignore committed offsets at each deployment, which is info.',
  bad: { kafka: strategy('uncommitted_earliest') },
  good: { kafka: strategy('UNCOMMITTED_EARLIEST') },
  *kafka(settings, analysis) {
    const about = (option: KafkaOption | undefined, message: string, better: string | undefined): Problem => {
      const at = option?.origin?.value;
      return { at, message, fixes: () => [rewriteFix(at, better, analysis)] };
    };
    // In JSON files the schema checks the names.
    for (const [name, choices] of settings.hasSpoutConfig ? [] : Object.entries(ENUMS)) {
      const option = settings.options.get(name);
      if (option?.text === undefined) continue;
      const suggestion = closest(option.text, choices);
      if (!choices.includes(option.text))
        yield about(option, `${name} must be one of ${listed(choices, 'or')}.${didYouMean(suggestion)}`, suggestion);
      else if (option.text.endsWith('TIMESTAMP') && analysis.context.facts.stormVersion)
        yield {
          ...about(option, `The strategy ${option.text} exists only from Storm 2.1.`, undefined),
          only: { before: '2.1.0' },
        };
    }
    const start = settings.options.get('firstPollOffsetStrategy');
    if (start?.text === 'EARLIEST' || start?.text === 'LATEST') {
      const effect = start.text === 'EARLIEST' ? 'reads the topic again from its start' : 'skips what arrived while it was down';
      const message = `${start.text} ignores committed offsets, so each deployment ${effect}.`;
      yield { ...about(start, message, `UNCOMMITTED_${start.text}`), severity: 'info' };
    }
    const reset = settings.consumer.get('auto.offset.reset');
    const [guarantee, policy] = [guaranteeOf(settings), reset?.text];
    if ((guarantee === 'AT_LEAST_ONCE' && policy === 'latest') || (guarantee === 'AT_MOST_ONCE' && policy === 'earliest')) {
      const message = `When the spout's offset no longer exists, ${policy} ${policy === 'latest' ? 'skips' : 'repeats'} records, which breaks ${guarantee}.`;
      yield { ...about(reset, message, policy === 'latest' ? 'earliest' : 'latest'), severity: 'warning' };
    }
  },
};
