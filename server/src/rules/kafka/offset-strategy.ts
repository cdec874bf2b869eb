import { stringOf } from '../../syntax/nodes';
import { listed } from '../../words/phrases';
import { closest, didYouMean } from '../../words/spelling';
import type { Rule } from '../rule';
import { replacementFix } from '../text-fixes';
import { guaranteeOf, onKafkaSettings } from './spout-settings';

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
  ...onKafkaSettings(function* (settings, { flux }) {
    // In JSON files the schema checks the names.
    for (const [name, choices] of flux ? Object.entries(ENUMS) : []) {
      const node = settings.options.get(name)?.value;
      if (node?.kind !== 'scalar' || node.type === 'null') continue;
      const suggestion = closest(node.text, choices);
      if (!choices.includes(node.text)) {
        yield {
          at: node.span,
          message: `${name} must be one of ${listed(choices, 'or')}.${didYouMean(suggestion)}`,
          fixes: () => [replacementFix(node, suggestion)],
        };
      } else if (node.text.endsWith('TIMESTAMP') && flux?.facts.stormVersion) {
        yield { at: node.span, only: { before: '2.1.0' }, message: `The strategy ${node.text} exists only from Storm 2.1.` };
      }
    }
    const start = settings.options.get('firstPollOffsetStrategy')?.value;
    const effect = { EARLIEST: 'reads the topic again from its start', LATEST: 'skips what arrived while it was down' }[
      stringOf(start) ?? ''
    ];
    if (start && typeof effect === 'string') {
      const message = `${stringOf(start)} ignores committed offsets, so each deployment ${effect}.`;
      yield { at: start.span, severity: 'info', message, fixes: () => [replacementFix(start, `UNCOMMITTED_${stringOf(start)}`)] };
    }
    const reset = settings.consumer.get('auto.offset.reset')?.value;
    const [guarantee, policy] = [guaranteeOf(settings), stringOf(reset)];
    if (
      reset &&
      ((guarantee === 'AT_LEAST_ONCE' && policy === 'latest') || (guarantee === 'AT_MOST_ONCE' && policy === 'earliest'))
    ) {
      const message = `When the spout's offset no longer exists, ${policy} ${policy === 'latest' ? 'skips' : 'repeats'} records, which breaks ${guarantee}.`;
      yield {
        at: reset.span,
        severity: 'warning',
        message,
        fixes: () => [replacementFix(reset, policy === 'latest' ? 'earliest' : 'latest')],
      };
    }
  }),
};
