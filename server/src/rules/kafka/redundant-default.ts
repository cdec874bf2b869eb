import { schemaAt } from '../../schema/schemas';
import { isRepeated, stringOf } from '../../syntax/nodes';
import { safeFix, type Rule } from '../rule';
import { removalFix } from '../text-fixes';

export const redundantDefault: Rule = {
  name: 'redundant-default',
  severity: 'hint',
  summary: 'A spout config sets a key to its default.',
  why: 'Tuning guides print the defaults, and they get copied. Leaving them out shows what has really been tuned.',
  bad: { instead: ['spout-config.json', '{\n  "spout.pollTimeoutMs": 200,\n  "spout.offsetCommitPeriodMs": 5000\n}\n'] },
  good: { instead: ['spout-config.json', '{\n  "spout.offsetCommitPeriodMs": 5000\n}\n'] },
  *spoutConfig(config, { context }) {
    // Three of the defaults were lower until storm-kafka-client 1.0.2.
    if (context.facts.stormVersion?.isIn({ before: '1.0.3' }) || config.partial) return;
    for (const entry of config.entries.values()) {
      const standard = schemaAt('spoutConfig', [entry.name])?.default;
      if (standard === undefined || stringOf(entry.value) !== String(standard) || isRepeated(config, entry)) continue;
      yield {
        at: entry.span,
        inert: true,
        message: `${String(standard)} is the default of ${entry.name}, so it can be left out.`,
        fixes: () => [removalFix(config, entry, safeFix)],
      };
    }
  },
};
